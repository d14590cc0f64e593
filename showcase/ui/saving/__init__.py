"""Saving, Live, recovery, renaming and deleting, with the questions that they ask."""
