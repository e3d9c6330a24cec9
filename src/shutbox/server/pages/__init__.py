"""The page and its files, served or exported."""
