"""From what was seen in a clip, or logged, to the shakes in it."""
