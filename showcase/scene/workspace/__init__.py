"""Find, layer, check and start a user's folder of presets and scenes."""
