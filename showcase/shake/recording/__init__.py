"""Keep the last seconds of a game's calls, and write them as a scene."""
