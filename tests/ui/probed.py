"""The shipped program, for the soak: it cannot be quit, and it reports when a file asks it to."""

import ctypes
import faulthandler
import gc
import json
import pathlib
import sys
import threading

from showcase.cli import main
from showcase.document.document import Document
from showcase.document.draft import PresetDraft
from showcase.document.renaming import _Deletion
from showcase.ui.kit.gui import Gui
from showcase.ui.ui import Ui
from showcase.ui.window import ShowcaseWindow
from tests.ui.kept import checked_keep

update, change_files, asked = ShowcaseWindow.on_update, Document.do_in_files, pathlib.Path("asked")
save, delete, last_tuned = Document.save, _Deletion.do, [None]


def note(file, text):
    with pathlib.Path(file).open("a") as log:
        print(text, file=log)


def use(window):
    window.ui.close_overlay()
    window.ui.bench.full_screen = False
    if window.ui.bench.questions.current or window.fullscreen:
        return None
    for scene in window.ui.bench.session.catalog.scenes:
        window.ui.bench.session.open_scene(scene)
        window.on_draw()
    gc.collect()
    window.ctx.gc()
    ctypes.CDLL(None).malloc_trim(0)  # what is free but not yet given back is no leak
    sorts = "texture", "framebuffer", "buffer", "program", "vertex_array"
    objects = sum(made - freed for made, freed in (getattr(window.ctx.stats, s) for s in sorts))
    pages = int(pathlib.Path("/proc/self/statm").read_text().split()[1])
    return pages // 256, sys.getallocatedblocks(), objects, threading.active_count()


def unsaved(window):
    window.ui.settle()
    return sorted({draft.name for draft in window.ui.bench.session.unsaved})


def tune(window):
    if window.ui.bench.live.on or window.ui.bench.questions.current:
        window.ui.close_overlay()
        if window.ui.bench.live.on and not window.ui.bench.questions.current:
            window.ui.bench.live.toggle()
        return None
    session = window.ui.bench.session
    draft = next(filter(None, map(session.drafts.open, session.catalog.of_workspace)))
    draft.set(("description",), str(id(window)))
    return unsaved(window)


def question(window):
    window.ui.settle()
    return window.ui.gui.overlay.asked.title if window.ui.gui.overlay else ""


def on_update(window, dt):
    update(window, dt)
    if last_tuned != [name := window.ui.bench.selection.name]:
        last_tuned[:] = [name]
        note("tuned", name)
    if asked.exists() and (answer := globals()[asked.read_text()](window)) is not None:
        asked.write_text(json.dumps(answer))
        asked.replace("answer")


def layer_names(draft):
    return {layer.name for layer in draft.preset.layers} if draft else set()


def noted_change_of_files(document, step):
    yield from change_files(document, step)
    note("filed", step.what)


def noted_deletion(deletion):
    """Also when it is redone. The preset goes as its file has it by then."""
    yield from delete(deletion)
    gone = deletion._change.before.values.get(deletion._name)
    note("removed", "\n".join(layer.name for layer in (gone.layers if gone else ())))


def noted_save(document, draft, keep=None, **options):
    """Whoever answers Keep mine has chosen to lose what clashes."""
    clashes = draft.conflict.fields if keep == "mine" and draft.conflict else []
    note("removed", "\n".join(clashes))
    return save(document, draft, keep, **options)


def note_removals(method, is_meant=lambda *_: True):
    """The layers that the user takes out or renames on purpose, and that are therefore not lost."""
    original = getattr(PresetDraft, method)

    def noted(draft, *arguments, **options):
        before = layer_names(draft)
        result = original(draft, *arguments, **options)
        if is_meant(*arguments):
            note("removed", "\n".join(before - layer_names(draft)))
        return result

    setattr(PresetDraft, method, noted)


if __name__ == "__main__":
    faulthandler.enable()
    note_removals("remove_layer")
    note_removals("type")
    note_removals("set", lambda path, value: path[-1:] == ("name",))
    ShowcaseWindow.on_update, Document.do_in_files = on_update, noted_change_of_files
    Ui.quit, Gui.keep, Document.save = lambda ui: None, checked_keep, noted_save
    _Deletion.do = noted_deletion
    main([])
