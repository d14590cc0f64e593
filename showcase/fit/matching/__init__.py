"""From a measured shake to the simplest preset that feels like it."""
