"""Layouts and solutions, as people and other programs write them."""
