"""Help that spells arguments as the manual does."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


class PlainCommand(TyperCommand):
    """An argument shows as its `metavar`, where Typer would add brackets and a Python type.

    The context and the formatter are Click's, whose module differs between versions of Typer.
    """

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [
            each.get_help_record(ctx)
            for each in self.get_params(ctx)
            if not isinstance(each, TyperArgument)
        ]
        for heading, rows in (("Arguments", self._arguments()), ("Options", options)):
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[tuple[str, str]]:
        return [
            (each.metavar or "", each.help or "")
            for each in self.params
            if isinstance(each, TyperArgument)
        ]
