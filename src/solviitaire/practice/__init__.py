"""Puzzles: making them, judging them, and choosing the next."""
