"""Find out, with no engine, whether a Tiled map can be drawn, and say in words why not."""
