"""From an event to what the player means by it. Nothing here changes any state."""
