"""The user's files while they are edited. Whatever takes a change back gives the bytes back."""
