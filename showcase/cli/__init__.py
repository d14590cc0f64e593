"""The command line. Exit status 1 is a problem in the user's files or machine, 2 wrong usage."""

import errno
import io
import logging
import os
import sys
from collections.abc import Callable, Sequence
from importlib import metadata
from typing import Annotated

import typer

from showcase.cli.commands import export, files, fit, logs, pictures, presets, window
from showcase.cli.help import PlainCommand
from showcase.cli.opening import NoSuchScene
from showcase.cli.order import advice_on_order
from showcase.cli.output import Failure, complain
from showcase.yamlio.problems import ConfigError

app = typer.Typer(
    help="Design screen shake. With no command, it opens the window.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "run": window.run,
    "compare": window.compare,
    "list": files.list_all,
    "check": files.check,
    "bake": presets.bake,
    "measure": presets.measure,
    "export": export.export,
    "import": logs.import_,
    "fit": fit.fit,
    "render": pictures.render,
    "init": files.init,
    "schema": files.schema,
}
for _name, _command in _COMMANDS.items():
    app.command(_name, cls=PlainCommand)(_command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"showcase {metadata.version('shake-showcase')}")
        raise typer.Exit


@app.callback()
def _own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    advice = None
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        # It is given only on a failure, since a scene may have a command's name.
        advice = advice_on_order(words, _COMMANDS)
        words.insert(0, "run")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may not fit its encoding
    # Each command names a failing plug-in itself, and once.
    logging.getLogger("showcase.plugins").addHandler(logging.NullHandler())
    try:
        app(words, prog_name="showcase")
    except SystemExit as ending:
        if ending.code and advice:
            complain(advice)
        raise
    except NoSuchScene as failure:
        complain(*([advice] if advice else failure.args))
        sys.exit(1)
    except Failure as failure:
        complain(*failure.args, *filter(None, [advice]))
        sys.exit(1)
    except ConfigError as error:
        complain(*error.problems)
        sys.exit(1)
    except OSError as error:
        if _is_closed_pipe(error):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return
        complain(f"{error.filename or 'showcase'}: {error.strerror or error}")
        sys.exit(1)


def _is_closed_pipe(error: OSError) -> bool:
    as_windows_says_it = error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and as_windows_says_it)
