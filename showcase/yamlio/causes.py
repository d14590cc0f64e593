"""Say what an exception means, for a message. Its class's name tells a user nothing."""


def in_words(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "it tried to end the program"
    if isinstance(error, KeyError) and error.args:
        return f"there is no key {error}"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error) or "it gave no reason"
