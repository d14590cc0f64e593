from showcase.export.bank import compile_bank
from showcase.export.engines.engine import DEFAULT_NAMESPACE, Location
from showcase.export.folder import survey, write_folder


def export(target, folder, presets, stages, *, namespace=DEFAULT_NAMESPACE, workspace=None):
    """Presets that were made in Python, and are in no workspace."""
    engine, location = target.engine, Location(folder, namespace, workspace and workspace.resolve())
    files = engine.files(compile_bank(presets, stages), location)
    changed = write_folder(folder, survey(folder, files, engine))
    engine.beside(location)
    return changed
