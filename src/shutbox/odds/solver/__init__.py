"""Best play, by a backward pass over every position of a box."""
