class FitError(Exception):
    """A clip cannot be fitted. Its text is a message for the user, less the file's name."""


class TooLong(FitError):
    """A shorter stretch of it could be fitted."""
