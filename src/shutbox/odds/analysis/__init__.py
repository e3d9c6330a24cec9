"""What follows from a way of playing: how boxes end, which throws fit, and why."""
