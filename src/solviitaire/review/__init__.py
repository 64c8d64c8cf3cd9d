"""The judge of a move, and what rests on it: the review, the tutor and another try."""
