"""Players that see only what a person has seen, and the grading of deals."""
