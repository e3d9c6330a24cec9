"""Who may do what, and when. This layer owns the clock and the transaction."""
