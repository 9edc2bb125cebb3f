"""Opening and saving levels in the editor, and its drafts."""
