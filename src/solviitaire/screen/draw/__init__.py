"""From the state and its layout to a grid of cells."""
