class ExportError(Exception):
    """The export was refused. Each argument is a line that says why."""
