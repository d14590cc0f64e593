"""Say where a recording is replayed with something other than what its game had."""

from collections.abc import Iterator, Mapping, Sequence

from showcase.scene.format.scene_file import SceneFile
from showcase.shake import Axes, Stage
from showcase.shake.presets.folders import BUILT_IN, PRESETS_FOLDER
from showcase.shake.presets.forms import spell_stage
from showcase.shake.presets.loading import Defined
from showcase.shake.recording.recorder import BUILT_IN_FILE
from showcase.yamlio.problems import Problem, quote, short_path

_IDLE = spell_stage(Axes())  # which changes nothing


def departures(
    file: SceneFile, presets: Mapping[str, Defined], stages: Sequence[Stage]
) -> Iterator[Problem]:
    if not (recorded := file.scene and file.scene.recorded):
        return
    places = {node.text: node for node in reversed(file.preset_mentions)}
    for name, noted in recorded.presets.items():
        if name not in places or (defined := presets.get(name)) is None:
            continue
        is_built_in = defined.path.is_relative_to(BUILT_IN / PRESETS_FOLDER)
        had = (file.path.parent / noted).resolve()
        # A built-in preset that has since been tuned and saved is what the user came for.
        if noted != BUILT_IN_FILE and had != defined.path.resolve():
            now = "the built-in one" if is_built_in else f"the one in {short_path(defined.path)}"
            message = (
                f"the game had {quote(name)} from {short_path(had)}, but {now} plays here; "
                "open the game's workspace, or give that file with --presets"
            )
            yield Problem(file.path, places[name].line, places[name].column, message, warning=True)
    theirs = [each for each in recorded.stages if each != _IDLE]
    ours = [each for each in map(spell_stage, stages) if each != _IDLE]
    if theirs != ours:
        message = f"the game had {_listed(theirs)}, but here it has {_listed(ours)}"
        yield Problem(file.path, 1, 1, message, warning=True)


def _listed(stages: list[str]) -> str:
    return f"the stages {', '.join(stages)}" if stages else "no stages"
