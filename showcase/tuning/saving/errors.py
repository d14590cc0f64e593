"""Why a save did not happen. Either way the file is whole, and the tuning is still there."""

from collections.abc import Iterable


class SaveError(Exception):
    """Its text is a message for the user."""


class SaveConflict(Exception):
    """The file and the tuning changed the same `fields`, so the user has to choose."""

    def __init__(self, fields: Iterable[str]) -> None:
        self.fields = list(fields)
        super().__init__(f"Also changed in the file: {', '.join(self.fields)}")


class WasDeleted(SaveConflict):
    """What is being saved has gone from its file, or with its file."""

    def __init__(self) -> None:
        super().__init__(["all of it, which was deleted"])
