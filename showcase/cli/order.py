"""Notice options that were put before the command."""

from collections.abc import Collection

from showcase.cli.output import command_line

_SWITCHES = ("--json", "--watch", "--no-ui", "--labels")  # every other option takes a value


def advice_on_order(words: list[str], commands: Collection[str]) -> str | None:
    for index, word in enumerate(words[1:], 1):
        before = words[index - 1]
        is_value = before.startswith("-") and "=" not in before and before not in _SWITCHES
        if word in commands and not is_value:
            meant = command_line(word, *words[index + 1 :], *words[:index])
            return f"Options go after the command: {meant}"
    return None
