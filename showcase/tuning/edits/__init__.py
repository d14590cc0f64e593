"""Pure changes to a preset: each takes values and gives new ones."""
