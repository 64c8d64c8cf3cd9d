"""Where each card and button lies. Drawing and the mouse read the same result."""
