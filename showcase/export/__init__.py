"""Take presets to other engines: a bank of plain data, and the runtimes that run it."""
