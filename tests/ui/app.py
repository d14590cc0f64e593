"""The whole interface in a real OpenGL context, on the test's own clock."""

import numpy as np

from showcase.scene.workspace.workspace import Workspace
from showcase.ui.keyboard import Keyboard
from showcase.ui.kit.keys import Key
from showcase.ui.screen import Screen
from showcase.ui.session.questions import Wait
from showcase.ui.session.session import Launch
from showcase.ui.session.settings import Preferences
from tests.support.files import wait_for


class Clipboard:
    text = ""

    def get_clipboard_text(self):
        return self.text

    def set_clipboard_text(self, text):
        self.text = text


class App:
    waits = True

    def __init__(self, window, settings, scene, *, root=None, size=(1280, 720), **launch):
        self.ctx, self.size, self.workspace = window.ctx, size, Workspace(root)
        preferences = Preferences(settings, launch.get("intensity"))
        self.screen = Screen(Launch(self.workspace, scene, **launch), window, preferences)
        ui = self.ui = self.screen.ui
        self.session, self.manager, self.gui = ui.bench.session, ui.bench.manager, ui.gui
        self.bench = ui.bench
        self.keyboard = Keyboard(ui)
        self.gui.clipboard = Clipboard()
        self.lay_out()

    def close(self):
        self.ui.bench.close()
        self.ui.renderer.close()

    def lay_out(self):
        self.ui.settle()
        self.slots = self.screen.build(self.size, 1.0).slots

    def play(self, seconds, dt=1 / 60):
        for _ in range(round(seconds / dt)):
            self.ui.advance(dt)
        self.lay_out()

    def save_file(self, write):
        """As an editor would, while the app runs."""
        before = self.workspace.catalog
        self.workspace.watch()
        write()
        wait_for(lambda: self.workspace.catalog is not before, "the reload")
        self.workspace.close()
        self.lay_out()

    def finish_waiting(self):
        """For whatever shows a progress bar."""

        def is_over():
            self.ui.advance(0)
            return not isinstance(self.ui.bench.questions.current, Wait)

        wait_for(is_over, "the work")
        self.lay_out()

    def _finish_rewriting(self):
        """On a busy machine even a small rename may take long enough for a progress bar."""
        asked = self.ui.bench.questions.current
        if self.waits and isinstance(asked, Wait) and asked.title.startswith(("Ren", "Read")):
            self.finish_waiting()

    def answer(self, text):
        self.click(("answer", list(self.question.answers).index(text)))

    def hold(self, key):
        *held, name = key.split("+")
        self.keyboard.press(Key(name, "shift" in held, "ctrl" in held))
        self.lay_out()

    def let_go(self, key):
        self.keyboard.release(key.split("+")[-1])
        self.lay_out()

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.let_go(key)
            self._finish_rewriting()

    def type(self, text):
        self.keyboard.type(text)
        self.lay_out()

    def box(self, id):
        """Of a control. The panel is scrolled to it, and its More is opened, if need be."""
        for amount in [-1] * 8 + [1] * 24 + [-1] * 24:
            if region := self.gui.find(id):
                return region.box
            if amount > 0 and self.gui.find("more") and not self.screen._panel._tune._shows_more:
                self.click("more")
            self.gui.scroll(self.size[0] - 100, self.size[1] / 2, amount)
            self.lay_out()
        raise LookupError(f"{id} is not among {[region.id for region in self.gui.regions]}")

    def grab(self, x, y):
        self.gui.move(x, y)
        self.lay_out()
        self.gui.press(x, y)
        self.lay_out()

    def drop(self):
        self.gui.release(*self.gui.pointer)
        self.lay_out()
        self._finish_rewriting()

    def click(self, id, share=0.5):
        box = self.box(id)
        self.grab(box.x + box.width * share, box.mid_y)
        self.drop()

    def enter(self, id, text):
        self.click((id, "value"))
        self.type(text)
        self.press("enter")

    def choose(self, id, text):
        """From the menu that a control opens."""
        self.click(id)
        self.pick(text)

    def pick(self, text):
        self.click(("item", [item.text for item in self.ui.gui.overlay._items].index(text)))

    def pick_by_typing(self, text):
        self.type(text)
        self.press("enter")

    def picture(self, style="bare", time=None):
        """Rows of RGB. With no time it is of this very state, with no seek."""
        if time is not None:
            [image] = self.screen.capture(self.size, style, [time])
            return np.asarray(image).astype(int)
        texture = self.ctx.texture(self.size)
        target = self.ctx.framebuffer(color_attachments=[texture])
        self.ui.settle()
        self.screen.paint(self.screen.build(self.size, 1.0, style), target, 1.0)
        pixels = np.frombuffer(target.read(components=4), np.uint8)
        self.ctx.screen.use()
        target.delete()
        texture.delete()
        self.lay_out()
        return pixels.reshape(self.size[1], self.size[0], 4)[::-1, :, :3].astype(int)

    @property
    def question(self):
        """The one that is on screen."""
        return self.ui.gui.overlay and self.ui.gui.overlay.asked

    @property
    def labels(self):
        return [pane.choice.label for pane in self.manager.panes]

    @property
    def playing(self):
        """The preset that the selected pane really plays."""
        return self.ui.bench.selection.pane.featured(self.ui.bench.selection.view)

    @property
    def shaker(self):
        return self.ui.bench.selection.pane.rigs[0].camera

    def offsets(self, seconds, pane=0):
        offsets = []
        for _ in range(round(seconds * 60)):
            self.ui.advance(1 / 60)
            offsets.append(self.manager.panes[pane].rigs[0].offset)
        self.lay_out()
        return np.array(offsets)
