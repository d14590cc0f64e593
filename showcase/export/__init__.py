"""Take presets to other engines: a bank of plain data, and the players that run it."""
