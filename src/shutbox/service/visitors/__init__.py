"""Anonymous identities and their devices."""
