"""The user-interface toolkit: the screen stack, widgets, forms and notices."""
