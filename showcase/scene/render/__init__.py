"""Draw a scene through its shaken views."""
