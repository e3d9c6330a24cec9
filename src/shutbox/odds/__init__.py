"""What is best: exact odds, and the computer players."""
