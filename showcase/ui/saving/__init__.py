"""The questions that saving, Live, recovery, renaming and deleting have to ask."""
