"""The public library, which speaks in tiles where the rest speaks in masks."""
