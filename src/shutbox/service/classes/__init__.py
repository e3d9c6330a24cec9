"""Live classes: a teacher, a projector, and tablets that are known only as animals."""
