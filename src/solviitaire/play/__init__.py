"""A game in progress: history, clock and advice."""
