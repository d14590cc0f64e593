"""Key events as pyglet's three back ends send them, replayed into the whole interface."""

from types import SimpleNamespace

import pytest

ALT_GR = {"win32": ("CTRL", "ALT"), "darwin": ("ALT", "OPTION"), "linux": ("SCROLLLOCK",)}
SYSTEMS = list(ALT_GR)


class Replay:
    def __init__(self, app, system):
        from showcase.ui.system.strokes import Strokes

        self.app, self.system, self.strokes = app, system, Strokes(app.keyboard)

    def down(self, key, text="", *modifiers):
        """`key` is pyglet's name for its symbol, a scan code that has none, or None."""
        from pyglet.window import key as keys

        bits = sum(getattr(keys, f"MOD_{name}") for name in modifiers)
        events = [(self.strokes.press, self._symbol(key), bits), (self.strokes.type, text)]
        events = events[: 1 + bool(text)]
        for send, *arguments in reversed(events) if self.system == "darwin" else events:
            send(*arguments)
        self.wait(0.02)

    def up(self, key):
        self.strokes.release(self._symbol(key))
        self.app.lay_out()

    def tap(self, key, *rest):
        self.down(key, *rest)
        self.up(key)

    def wait(self, seconds):
        for _ in range(round(seconds * 50)):
            self.strokes.flush()
            self.app.keyboard.update(0.02)
        self.app.lay_out()

    def _symbol(self, key):
        from pyglet.window import key as keys

        return keys.user_key(key) if isinstance(key, int) else key and getattr(keys, key)


@pytest.fixture
def on(start, monkeypatch):
    def on(system):
        monkeypatch.setattr("showcase.ui.system.strokes.sys", SimpleNamespace(platform=system))
        app = start()
        return app, Replay(app, system)

    return on


def state(app):
    return app.bench.preferences.intensity, app.manager.transport.speed, len(app.manager.panes)


@pytest.mark.parametrize(
    ("system", "stroke", "changed"),
    [
        *((system, ("_0", "0"), {0: 0}) for system in SYSTEMS),
        *((system, ("MINUS", "-"), {0: 0.9}) for system in SYSTEMS),
        *((system, ("BRACKETLEFT", "["), {1: 0.25}) for system in SYSTEMS),
        *((system, ("INSERT",), {}) for system in SYSTEMS),
        ("linux", ("NUM_INSERT",), {}),
        ("linux", ("NUM_0", "0", "NUMLOCK"), {0: 0}),
        ("linux", ("_0", "", "ALT"), {}),
        ("linux", ("_0", "0", *ALT_GR["linux"]), {}),
        ("win32", ("_0", "0", "SCROLLLOCK"), {0: 0}),
        ("win32", ("_0", ")", "SHIFT"), {}),
        # German
        ("win32", ("_0", "}", *ALT_GR["win32"]), {}),
        ("win32", ("_0", "=", "SHIFT"), {0: 1.1}),
        ("win32", ("_8", "[", *ALT_GR["win32"]), {1: 0.25}),
        ("darwin", ("_0", "≠", *ALT_GR["darwin"]), {}),
        ("darwin", ("_5", "[", *ALT_GR["darwin"]), {1: 0.25}),
        ("darwin", (None, "ü"), {}),
        ("linux", ("BRACKETLEFT", "[", *ALT_GR["linux"]), {1: 0.25}),
        # French
        ("win32", ("_0", "à"), {0: 0}),
        ("win32", ("_0", "0", "SHIFT"), {0: 0}),
        ("win32", ("_0", "@", *ALT_GR["win32"]), {}),
        ("win32", ("_3", '"'), {2: 3}),
        ("win32", ("_4", "{", *ALT_GR["win32"]), {}),
        ("win32", ("_6", "-"), {0: 0.9}),
        ("darwin", (None, "à"), {0: 0}),
        ("darwin", ("_0", "0", "SHIFT"), {0: 0}),
        ("linux", (19, "à"), {0: 0}),
        # Russian
        ("darwin", (None, "ж"), {}),
    ],
    ids=str,
)
def test_a_stroke_does_what_it_is_labelled_and_once(on, system, stroke, changed):
    app, keys = on(system)
    expected = tuple(changed.get(index, value) for index, value in enumerate(state(app)))
    keys.tap(*stroke)
    assert state(app) == expected


def test_alt_gr_is_not_ctrl_on_windows(on):
    app, keys = on("win32")
    keys.down("LCTRL", "", "CTRL")
    keys.down("RALT", "", "CTRL")
    keys.tap("Q", "@", "CTRL")
    keys.tap("_8", "[", "CTRL")
    assert not app.bench.has_quit and app.manager.transport.speed == 0.25


def test_a_full_stop_typed_with_shift_steps_a_frame(on):
    app, keys = on("win32")
    keys.tap("SEMICOLON", ".", "SHIFT")
    assert app.manager.time == pytest.approx(1 / 60)


def test_a_shortcut_works_by_its_place_on_a_russian_x11_keyboard(on):
    app, keys = on("linux")
    keys.tap(57, "т", "CTRL")
    assert app.gui.overlay


def test_the_italian_a_grave_never_turns_shake_on(on):
    app, keys = on("darwin")
    keys.tap("_0", "0")
    keys.tap(None, "à")
    assert state(app)[0] == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_holding_the_off_key_leaves_shake_off(on, system):
    app, keys = on(system)
    keys.down("_0", "0")
    keys.strokes.type("0")  # the system's own repeat, with another key in the same frame
    keys.tap("Z", "z")
    assert state(app)[0] == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_typing_goes_into_a_field_whole_and_sets_nothing_off(on, system):
    app, keys = on(system)
    before = state(app)
    keys.down("P", "p")  # it opens the search, and is still down at the next letter
    for stroke in [("S", "s"), (None if system == "darwin" else 48, "é"), ("_0", "0")]:
        keys.tap(*stroke)
    keys.tap("_8", "[", *ALT_GR[system])
    keys.strokes.type("語")
    keys.wait(0.02)
    assert (app.gui.overlay._search.text, state(app)) == ("sé0[語", before)


def test_a_key_pressed_with_cmd_does_not_repeat_though_it_never_comes_up(on):
    app, keys = on("darwin")
    keys.tap("P", "p")
    app.type("one two three")
    keys.down("LCOMMAND", "", "COMMAND")
    keys.down("BACKSPACE", "", "COMMAND")
    keys.wait(2)
    assert app.gui.overlay._search.text == "one two "


def test_cmd_and_backspace_deletes_the_preset(start, root):
    app = start(root=root)
    keys = Replay(app, "darwin")
    keys.down("LCOMMAND", "", "COMMAND")
    keys.down("BACKSPACE", "", "COMMAND")
    app.finish_waiting()
    assert "explosion" in app.question.title and "elete" in app.question.title


def test_a_key_held_from_before_cmd_is_let_go(on):
    app, keys = on("darwin")
    keys.down("MINUS", "-")
    keys.down("LCOMMAND", "", "COMMAND")
    keys.wait(2)
    assert state(app)[0] == 0.9


def test_a_key_that_comes_up_under_another_symbol_stops_repeating(on):
    app, keys = on("darwin")
    keys.down("LSHIFT", "", "SHIFT")
    keys.down("EQUAL", "=", "SHIFT")
    keys.up("LSHIFT")
    keys.up("_0")
    keys.wait(2)
    assert state(app)[0] == 1.1
