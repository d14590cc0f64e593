"""What happens in a scene's world, tick by tick."""
