"""Why a save did not happen. The file is whole, and the tuning is still there."""


class SaveError(Exception):
    """Its text is a message for the user."""
