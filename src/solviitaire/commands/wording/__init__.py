"""Games, moves and figures in words, as both interfaces say them."""
