"""The main menu and its pages."""
