"""What the shakers of each pane do with the simulation."""
