"""The rules. Positions are immutable, and nothing here does input or output."""
