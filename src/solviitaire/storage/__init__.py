"""Saved games, remembered options and statistics."""
