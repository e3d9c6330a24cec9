"""The queries, with a file for each subject."""
