"""Hand a preset over to the user's game or editor."""

from pathlib import Path

from showcase.tuning.draft import Draft
from showcase.ui.model.editor import open_in_editor
from showcase.ui.model.snippet import game_code
from showcase.ui.model.window_model import WindowModel
from showcase.yamlio.problems import short_path


def code_for(model: WindowModel, draft: Draft) -> str:
    """The lines for a game, which it also says are copied."""
    installed = model.workspace.is_installed(draft.path)
    # What is in no file that a game can load, and is not about to be, goes as Python.
    inline = draft.path == model.file.path or (installed and draft.dirty)
    unsaved = " Save it too: a game reads the file." if draft.dirty and not inline else ""
    model.notices.say(f"Copied the code for {draft.name}.{unsaved}")
    # The showcase is run in the game's folder, so this path holds wherever the game is shipped.
    path = None if installed else Path(short_path(draft.path))
    return game_code(draft.name, draft.preset, model.rack.live, path, inline=inline)


def open_file(model: WindowModel, draft: Draft) -> None:
    notices = model.notices
    if model.workspace.is_installed(draft.path):
        notices.say("This preset is built in. Save it to your workspace, then open it.")
        return
    try:
        open_in_editor(draft.path, draft.line)
        notices.say(f"Opening {short_path(draft.path)}")
    except OSError as error:
        notices.say(f"Cannot start an editor ({error.strerror}). Set VISUAL to yours.", error=True)
