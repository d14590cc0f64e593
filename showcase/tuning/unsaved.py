"""Unsaved drafts as bytes and back, so that another run can take them up."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import TypeAdapter

from showcase.shake import Preset
from showcase.shake.presets.forms import preset_form, stage_forms
from showcase.tuning.draft import Draft
from showcase.tuning.drafts import Drafts
from showcase.tuning.preset_file import presets_in
from showcase.tuning.stages_draft import StagesDraft
from showcase.tuning.stages_file import Stages, stages_in
from showcase.tuning.tuned import Tuned
from showcase.yamlio.problems import ConfigError
from showcase.yamlio.source import Source
from showcase.yamlio.spelling import spell_flow
from showcase.yamlio.writer import plain


@dataclass(frozen=True)
class _Preset:
    name: str
    path: str
    after: str
    base: str | None
    state: Tuned[str]
    deleted_text: str  # if no file has it any more


@dataclass(frozen=True)
class _Stages:
    base: str
    state: Tuned[str]


@dataclass(frozen=True)
class _Record:
    """Each value is one line of YAML, so the format's own promises hold for it."""

    version: Literal[1]
    presets: list[_Preset]
    stages: _Stages | None


def record_of(drafts: Drafts, stages: StagesDraft) -> bytes:
    presets = [
        _Preset(
            draft.name,
            str(draft.path),
            draft.after,
            _spell_preset(draft.base) if draft.base else None,
            draft.state.converted(_spell_preset),
            draft.portable_text if draft.base and not draft.in_file else "",
        )
        for draft in drafts.unsaved
    ]
    of_stages = _Stages(_spell_stages(stages.base or ()), stages.state.converted(_spell_stages))
    return _encoded(_Record(1, presets, of_stages if stages.dirty else None))


def record_before_live(drafts: Iterable[Draft[Any]]) -> bytes:
    presets, stages = [], None
    for draft in drafts:
        if isinstance(draft.before_live, Preset):
            text = _spell_preset(draft.before_live)
            presets.append(_Preset(draft.name, str(draft.path), "", text, Tuned(text), ""))
        elif draft.before_live is not None:
            stages = _Stages(text := _spell_stages(draft.before_live), Tuned(text))
    return _encoded(_Record(1, presets, stages))


def _encoded(record: _Record) -> bytes:
    return json.dumps(asdict(record), indent=1).encode()


class UnsavedWork:
    """Raises `ValueError` with the cause, unless all of it can be restored."""

    def __init__(self, data: bytes) -> None:
        try:
            record = TypeAdapter(_Record).validate_python(json.loads(data))
        except ValueError:
            raise ValueError("it is damaged, or from a newer version") from None
        try:
            self._presets = [
                (each, _preset(each.base) if each.base else None, each.state.converted(_preset))
                for each in record.presets
            ]
            kept = record.stages
            self._stages = (kept.state.converted(_stages), _stages(kept.base)) if kept else None
        except ConfigError as error:
            raise ValueError(f"it needs a plug-in ({error.problems[0].message})") from None
        self.names = [each.name for each in record.presets] + ["the stages"] * bool(kept)

    def restore(self, drafts: Drafts, stages: StagesDraft) -> list[Draft[Any]]:
        """What the files gained meanwhile is merged in, as if the window had stayed open."""
        restored: list[Draft[Any]] = []
        for kept, base, state in self._presets:
            draft = drafts.revive(kept.name, Path(kept.path), base, state.value)
            draft.after = kept.after
            if kept.deleted_text:
                draft.stored.fall_back_on(kept.deleted_text)
            draft.restore(state, base)
            restored.append(draft)
        if self._stages:
            stages.restore(*self._stages)
            restored.append(stages)
        return restored

    def restore_before_live(self, drafts: Drafts, stages: StagesDraft) -> list[Draft[Any]]:
        """Of a `record_before_live`. What they play stays as the files have it."""
        restored: list[Draft[Any]] = []
        for kept, base, state in self._presets:
            restored.append(drafts.revive(kept.name, Path(kept.path), base, state.value))
            restored[-1].before_live = base
        if self._stages:
            stages.before_live = self._stages[1]
            restored.append(stages)
        return restored


def _spell_preset(preset: Preset) -> str:
    return spell_flow(plain(preset_form(preset)))


def _spell_stages(stages: Stages) -> str:
    return spell_flow(plain(stage_forms(stages)))


def _preset(text: str) -> Preset:
    return presets_in(Source(Path(), f"presets: {{it: {text}}}"))["it"].preset


def _stages(text: str) -> Stages:
    return stages_in(Source(Path(), f"stages: {text}"))
