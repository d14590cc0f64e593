"""From a file to its frames, or to the rows of a log."""
