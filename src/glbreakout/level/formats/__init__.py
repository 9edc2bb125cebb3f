"""A reader for each level file format, and what the text formats share."""
