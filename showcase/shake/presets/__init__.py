"""Frozen data that says how things shake, and its YAML files."""
