"""From a runtime's log to a recording: its calls are made again on a shaker that records."""
