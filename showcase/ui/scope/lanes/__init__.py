"""What the Layers view shows and does. Only `editor` and `gestures` have state."""
