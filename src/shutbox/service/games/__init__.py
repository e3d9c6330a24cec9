"""Starting, reading and playing games."""
