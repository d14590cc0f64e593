"""Put values into the user's own text, and change nothing else in it."""
