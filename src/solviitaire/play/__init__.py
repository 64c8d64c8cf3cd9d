"""A game in progress: its history, clock and result, and what the solver has found."""
