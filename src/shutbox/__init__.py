"""Shut the Box. Every module inside this package is internal."""
