"""A preset or the stages while they are tuned: their history, and merging with the file."""
