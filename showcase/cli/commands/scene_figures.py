"""`measure --scene`: the figures of the Mix view, for one lap of a scene's first camera."""

import json

from showcase.analysis.calm import scene_figures
from showcase.analysis.errors import AnalysisError
from showcase.analysis.measures import figure
from showcase.cli.output import print_table
from showcase.scene.playback.drawn import view_size
from showcase.scene.playback.forecast import finished, forecast
from showcase.scene.playback.manager import SceneManager
from showcase.scene.playback.mix import presets_for, solo
from showcase.yamlio.problems import printable


def print_scene_figures(manager: SceneManager, intensity: float, *, as_json: bool) -> None:
    """Of its featured pane. Raises `AnalysisError`."""
    take, pane = manager.take, manager.panes[manager.scene.featured_pane]
    presets, span = pane.unmuted[0], (0.0, manager.scene.length)
    whole = finished(forecast(take, 0, presets, manager.stages_of(pane), span, intensity=intensity))
    manager.seek(span[1])  # so that its own shakers meet any plug-in that fails
    if errors := manager.plugin_errors:
        raise AnalysisError(errors[0])
    figures = scene_figures(whole, view_size(manager.scene.views[0]))
    solos = {
        part.name: finished(
            solo(
                take,
                0,
                part.cue_names,
                presets_for(take, part.cue_names, presets),
                span,
                intensity=intensity,
            )
        )
        for part in pane.parts(0)
    }
    rows = {
        name: {"plays": len(each.times), "peak": each.peak}
        for name, each in sorted(solos.items(), key=lambda item: -len(item[1].times))
        if len(each.times)
    }
    if as_json:
        print(json.dumps({**figures._asdict(), "presets": rows}, indent=2))
        return
    table = [
        (printable(name), str(row["plays"]), figure(row["peak"], "px"))
        for name, row in rows.items()
    ]
    print_table([("", "Plays", "Peak"), *table], numbers=True)
    print(
        f"\nAll together, after the stages: a peak of {figure(figures.peak, 'px')}, "
        f"an RMS of {figure(figures.rms, 'px')}, "
        f"and calm for {figures.calm * 100:.0f} % of the lap."
    )
    if figures.frozen:
        print(f"Hit-stop freezes {figures.frozen * 100:.1f} % of it.")
