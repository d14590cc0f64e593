class FitError(Exception):
    """A clip cannot be fitted. Its text is a message for the user, less the file's name."""


class TooLong(FitError):
    """A shorter stretch of it could be fitted."""


class NoShake(FitError):
    """Every frame was followed, and none of them shakes."""


class CannotTell(FitError):
    """Some stretch may have a shake that could not be measured."""


class MissingLibrary(FitError):
    """The installation is at fault, and not the clip. `command` mends it."""

    def __init__(self, cause: str, command: str) -> None:
        super().__init__(cause)
        self.command = command
