"""From frames to how the world moves in them, and where the sprites are."""
