"""Unsaved drafts as bytes and back, so that another run can take them up."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import TypeAdapter

from showcase.shake import Preset
from showcase.shake.presets.forms import preset_form, stage_forms
from showcase.shake.presets.loading import Defined
from showcase.tuning.drafts.collection import Drafts
from showcase.tuning.drafts.draft import Draft
from showcase.tuning.drafts.stages_draft import StagesDraft
from showcase.tuning.drafts.state import DraftState
from showcase.tuning.drafts.versions import Versions
from showcase.tuning.saving.preset_file import presets_in
from showcase.tuning.saving.preset_source import is_gone
from showcase.tuning.saving.stages_file import Stages, stages_in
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
    state: DraftState[str]
    deleted_text: str  # if no file has it any more
    written: str | None = None  # what Live left in the file, which version 0.2 did not keep
    next_name: str | None = None


@dataclass(frozen=True)
class _Stages:
    base: str
    state: DraftState[str]
    written: str | None = None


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
            _spell_preset(draft.versions.base) if draft.versions.base else None,
            draft.state.converted(_spell_preset),
            draft.portable_text if draft.versions.is_deleted else "",
        )
        for draft in drafts
        if draft.dirty
    ]
    of_stages = _Stages(
        _spell_stages(stages.versions.base or ()), stages.state.converted(_spell_stages)
    )
    return _encoded(_Record(1, presets, of_stages if stages.dirty else None))


class LiveWrite(NamedTuple):
    """What Live has made of one preset or of the stages, or is about to."""

    name: str
    path: Path
    versions: Versions[Any]
    next_name: str | None = None  # while a rename is under way


def record_of_live(writes: Iterable[LiveWrite]) -> bytes:
    presets, stages = [], None
    for name, path, versions, next_name in writes:
        assert versions.without_live and versions.base is not None
        if isinstance(versions.base, Preset):
            state, last = (
                versions.without_live.converted(_spell_preset),
                _spell_preset(versions.base),
            )
            presets.append(_Preset(name, str(path), "", state.value, state, "", last, next_name))
        else:
            state = versions.without_live.converted(_spell_stages)
            stages = _Stages(state.value, state, _spell_stages(versions.base))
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
            self._written = [
                _preset(each.written) if each.written else None for each in record.presets
            ]
            kept = record.stages
            self._written_stages = _stages(kept.written) if kept and kept.written else None
            self._stages = (kept.state.converted(_stages), _stages(kept.base)) if kept else None
        except ConfigError as error:
            raise ValueError(f"it needs a plug-in ({error.problems[0].message})") from None
        self.names = [each.name for each in record.presets]
        if kept:
            self.names.append("the stages")

    def restore(self, drafts: Drafts, stages: StagesDraft) -> list[Draft[Any]]:
        """What the files gained meanwhile is merged in, as if the window had stayed open."""
        restored: list[Draft[Any]] = []
        for kept, base, state in self._presets:
            draft = drafts.revive(kept.name, Path(kept.path), base, state.value)
            draft.after = kept.after
            if kept.deleted_text:
                draft.source_text.fall_back_on(kept.deleted_text)
            draft.restore(state, base)
            restored.append(draft)
        if self._stages:
            stages.restore(*self._stages)
            restored.append(stages)
        return restored

    def resume_live(
        self, drafts: Drafts, stages: StagesDraft, defined: Mapping[str, Defined]
    ) -> list[Draft[Any]]:
        """Of a `record_of_live`. What they play stays as the files have it. Raises `SaveError`."""
        found: list[tuple[Draft[Any], DraftState[Any], Any]] = []
        for (kept, _, state), written in zip(self._presets, self._written, strict=True):
            name, path, last = kept.name, Path(kept.path), written or state.value
            if kept.next_name and is_gone(name, path):
                name = kept.next_name
            found.append((drafts.revive(name, path, last, last), state, written))
        if self._stages:
            found.append((stages, self._stages[0], self._written_stages))
        drafts.follow(defined)  # a preset may have moved to another file since
        for draft, _, _ in found:
            draft.catch_up()
        for draft, state, written in found:
            draft.resume_live(state, written)
        return [draft for draft, _, _ in found]


def _spell_preset(preset: Preset) -> str:
    return spell_flow(plain(preset_form(preset)))


def _spell_stages(stages: Stages) -> str:
    return spell_flow(plain(stage_forms(stages)))


def _preset(text: str) -> Preset:
    return presets_in(Source(Path(), f"presets: {{it: {text}}}"))["it"].preset


def _stages(text: str) -> Stages:
    return stages_in(Source(Path(), f"stages: {text}"))
