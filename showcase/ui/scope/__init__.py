"""The numbers and the geometry behind the scope's views."""
