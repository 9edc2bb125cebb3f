"""How balls fly, bounce and multiply."""
