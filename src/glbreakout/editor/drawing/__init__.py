"""The editor's document, its drawing tools, and the grid that they draw on."""
