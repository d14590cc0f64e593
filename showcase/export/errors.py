class ExportError(Exception):
    """Nothing was written. Each argument is a line that says why."""
