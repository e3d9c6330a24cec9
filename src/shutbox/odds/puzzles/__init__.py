"""Positions with one clearly best move."""
