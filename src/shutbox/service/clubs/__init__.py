"""Clubs: lasting groups, with a table for each week and a sheet for each night."""
