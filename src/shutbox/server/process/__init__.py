"""Starting, watching and stopping the server."""
