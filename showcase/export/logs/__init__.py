"""From a player's log to a recording: its calls are made again on a shaker that records."""
