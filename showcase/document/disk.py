"""Read and write the user's file for a save, with every failure as a message for them."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from showcase.tuning.patching.errors import SaveError
from showcase.yamlio.atomic import replacing
from showcase.yamlio.problems import ConfigError, short_path
from showcase.yamlio.source import MAX_BYTES, Source, read_source


def read_or_blank(path: Path) -> Source:
    return read_source(path) if path.exists() else Source(path, "")


@contextmanager
def saving(path: Path) -> Iterator[Source]:
    """Gives the file as it is now."""
    try:
        yield read_or_blank(path)
    except ConfigError as error:
        raise SaveError(f"Fix the file before you save: {error.problems[0]}") from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise SaveError(f"Cannot save {short_path(path)}: {cause}") from None


def write(old: Source, new: Source) -> None:
    if new == old:
        return
    failure = f"Cannot save {short_path(new.path)}"
    try:
        data = new.to_bytes()
    except UnicodeEncodeError:  # bytes that are not UTF-8 have come along into a UTF-16 file
        raise SaveError(f"{failure}: save it as UTF-8 first") from None
    if len(data) > MAX_BYTES:
        raise SaveError(f"{failure}: it would be over the limit of 1 MB")
    new.path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(new.path, sync=False) as file:
        file.write(data)
        file.flush()
        # The disk is waited for before the last look, so that no other save can slip in after it.
        os.fsync(file.fileno())
        if read_or_blank(old.path) != old:
            raise SaveError(f"{failure}: another program is writing it; save again")


def write_all(changes: Sequence[tuple[Source, Source]]) -> None:
    """Each file from its old text to its new, or else none of them. Raises `SaveError`."""
    for index, (old, new) in enumerate(changes):
        try:
            with saving(old.path) as now:
                if now != old:
                    raise SaveError(
                        f"{short_path(old.path)} has changed since, so it is left alone"
                    )
                write(old, new)
        except SaveError:
            write_all([(after, before) for before, after in changes[:index]])
            raise
