"""Shakers for engines. Each turns the offset into a moved camera or object."""
