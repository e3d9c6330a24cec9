"""What keeps one client from holding up the others."""
