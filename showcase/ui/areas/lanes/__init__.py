"""The Layers view: a lane for each layer, on one time axis."""
