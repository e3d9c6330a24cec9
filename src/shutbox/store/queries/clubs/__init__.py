"""Queries on clubs."""
