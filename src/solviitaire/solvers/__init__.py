"""Searches that can be paused and resumed."""
