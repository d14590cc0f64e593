"""The Mix view: a row for each preset that a scene plays, and one for their sum."""
