"""Options, and the flags that join one game to one interface."""
