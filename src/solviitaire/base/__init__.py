"""Cards, the shuffle, and the words and errors that every layer uses."""
