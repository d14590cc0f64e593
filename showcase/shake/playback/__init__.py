"""The state of what is playing. Nothing here knows of an engine."""
