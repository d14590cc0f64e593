"""From a clip or a log to the shakes in it."""
