"""The lab's exhibits, one for each effect."""
