"""The terminal: one small interface, its operating systems, and the bytes both ways."""
