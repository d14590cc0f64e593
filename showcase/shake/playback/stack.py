"""The plays of one preset, and what a new play does to the others."""

from __future__ import annotations

import heapq
import math

from showcase.shake.offset import REST, Channels, Point
from showcase.shake.playback.faults import Faults
from showcase.shake.playback.glide import GLIDE_TIME, HAIR, Glide
from showcase.shake.playback.play import Cause, Play
from showcase.shake.playback.trauma import TraumaPlay
from showcase.shake.presets.preset import Preset


class Stack:
    def __init__(self, preset: Preset, faults: Faults) -> None:
        self.preset = preset
        self.plays: list[Play] = []
        self.trauma: TraumaPlay | None = None
        self.groups = [(preset.group, 1.0)]  # several, with their shares, while it changes group
        self.latest: Channels = REST  # of an object's stack, what `advance` last gave
        self._faults = faults
        self._counted: list[Play] = []  # towards `max_plays`, oldest first
        self._travelling: list[Play] = []  # restarts that are yet to arrive
        self._trauma_plays: list[Play] = []  # the level's play, then the one-shots of its hits
        self._regrouping: dict[str, Glide] = {}
        self._regrouping_for = 0.0

    def start(self, cause: Cause, turn: Point, time_scale: float) -> list[Play]:
        """The plays that its handle holds. Hits on one level of trauma get the same list."""
        preset, faults = self.preset, self._faults
        if preset.stacking != "trauma":
            play = Play(preset, cause, faults)
            self._add(fitted(play, turn, time_scale))
            return [play]
        if self.trauma is None or self.trauma.ending:
            self.trauma = TraumaPlay(preset, cause, faults)
            self.plays.append(fitted(self.trauma, turn, time_scale))
            self._trauma_plays = [self.trauma]
        self.trauma.hit(cause)
        if sum(track.stays for track in self.trauma.tracks) < len(preset.layers):
            one_shots = Play(preset, cause, faults, sustained=False)
            self._add(fitted(one_shots, turn, time_scale))
            self._trauma_plays[1:] = [p for p in (*self._trauma_plays[1:], one_shots) if not p.over]
        return self._trauma_plays

    def going_on(self) -> Play | None:
        """The sustained play that a restart would cut, and so steers instead."""
        if not (self.preset.stacking == "restart" and self.preset.sustained):
            return None
        return next((play for play in self._counted if play.sustained and not play.ending), None)

    def resume(self, play: Play) -> list[Play]:
        """Take on a play that began elsewhere. Returns what its handle holds."""
        self.plays.append(play)
        if isinstance(play, TraumaPlay):
            self.trauma, self._trauma_plays = play, [play]
            return self._trauma_plays
        if not play.ending:
            self._counted.append(play)
            if self.preset.stacking == "restart" and play.time < play.cause.arrival - HAIR:
                self._travelling.append(play)
        if self.preset.stacking == "trauma":
            self._trauma_plays.append(play)
        return [play]

    def advance(self, dt: float) -> Channels:
        if self._regrouping:
            self._regroup(dt)
        if self._travelling:
            dt = self._receive(dt)
        x = y = roll = zoom = 0.0
        any_over = False
        for play in self.plays:
            dx, dy, turn, pulse = play.advance(dt)
            x += dx
            y += dy
            roll += turn
            zoom += pulse
            if play.over:
                any_over = True
        if any_over:
            self._prune()
        return x, y, roll, zoom

    def retune(self, preset: Preset) -> None:
        if preset.group != self.preset.group:
            # The player's gains for the two may differ.
            shares = {preset.group: 0.0, **dict(self.groups)}
            self._regrouping_for = 0.0
            self._regrouping = {
                group: Glide(share, float(group == preset.group), 0.0, GLIDE_TIME)
                for group, share in shares.items()
            }
        if preset != self.preset:
            for play in self.plays:
                play.retune(preset)
        self.preset = preset

    def take_up(self, preset: Preset | None) -> None:
        """Its name now means that preset, or none."""
        if preset:
            self.retune(preset)
            return
        for play in self.plays:
            play.stop()

    def _add(self, play: Play) -> None:
        if not (play.cause.nearness or play.sustained):
            play.end()  # out of earshot, so it must not displace a play that is felt
        elif self.preset.stacking == "restart" and play.cause.arrival:
            self._travelling.append(play)
        elif self.preset.stacking == "restart" and self.plays:
            self._restart(play)
        if play.over:
            return
        self.plays.append(play)
        self._counted.append(play)
        if len(self._counted) > self.preset.max_plays:
            self._release_weakest()

    def _release_weakest(self) -> None:
        """Of equals, the oldest goes."""
        counted = self._counted = [play for play in self._counted if not play.ending]
        for play in heapq.nsmallest(len(counted) - self.preset.max_plays, counted, Play.force):
            if play.time:
                play.stop()
            else:  # played within this frame, so that a flood of plays cannot pile up
                play.end()
                self.plays.remove(play)

    def _receive(self, dt: float) -> float:
        """Restart at the very moment of each arrival within `dt`. Returns what is left of `dt`."""
        self._travelling = [play for play in self._travelling if not play.ending]
        self._travelling.sort(key=_wait)
        while self._travelling and (wait := _wait(self._travelling[0])) <= dt + HAIR:
            wait = min(max(wait, 0.0), dt)
            for play in self.plays:
                play.advance(wait)
            dt -= wait
            if not (arrived := self._travelling.pop(0)).ending:  # a retuning may have silenced it
                self._restart(arrived)
        return dt

    def _restart(self, play: Play) -> None:
        """Crossfade to `play`, or end it if it is weaker than what it would cut."""
        travelling = {play, *self._travelling}
        others = [other for other in self.plays if other not in travelling]
        running = (other for other in others if not other.ending)
        if not play.sustained and any(other.force() > play.force() for other in running):
            play.end()
            return
        left, any_over = 0.0, False  # what the others have left bounds what it starts with
        for other in others:
            other.give_way(play)
            left += other.loudness()
            any_over |= other.over
        play.fade_in(1 - min(left, 1.0))
        if any_over:
            self._prune()

    def _regroup(self, dt: float) -> None:
        self._regrouping_for += dt
        time = self._regrouping_for
        self.groups = [(group, glide.at(time)) for group, glide in self._regrouping.items()]
        if time >= GLIDE_TIME:
            self.groups, self._regrouping = [(self.preset.group, 1.0)], {}

    def _prune(self) -> None:
        self.plays = [play for play in self.plays if not play.over]
        self._counted = [play for play in self._counted if not play.ending]


def _wait(play: Play) -> float:
    return (play.cause.arrival - play.time) / play.speed if play.speed else math.inf


def fitted(play: Play, turn: Point, time_scale: float) -> Play:
    play.face(turn)
    play.scale_time(time_scale)
    return play
