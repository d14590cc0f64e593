import os
import subprocess
import sys
from ctypes.util import find_library

from tests.support.files import ROOT, write

# Each driver's package is imported when it is tried, whether or not this machine has it.
PROGRAM = """
import sys
from showcase.ui.devices.speaker import Speaker
from showcase.scene.workspace.workspace import Workspace
from showcase.scene.simulation.take import Take
from pyglet.media import get_audio_driver

tried = lambda: "pyglet.media.drivers.openal.interface" in sys.modules or any(asked)
asked = []
sys.addaudithook(lambda event, args: event == "import" and asked.append("openal" in args[0]))
speaker, calls = Speaker(), Take(Workspace(None).catalog.scenes["explosion"].scene, 0).between(0, 3)
print(type(get_audio_driver()).__name__, tried())
print(speaker.play(calls), tried(), type(get_audio_driver()).__name__)
"""


def test_the_device_is_opened_by_the_first_sound_and_no_sooner(gl):
    environment = os.environ | {"ALSOFT_DRIVERS": "null"}  # a sound card that OpenAL makes up
    done = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=ROOT, env=environment, capture_output=True, text=True
    )
    before, after = done.stdout.splitlines()
    assert before == "SilentDriver False"
    assert after.startswith("None True")
    assert after.endswith("OpenALDriver") or not find_library("openal")
    assert (done.returncode, "Traceback" in done.stderr) == (0, False)


def test_a_file_that_is_no_sound_is_named_once(start, root):
    from showcase.ui.devices.speaker import Speaker

    write(root / "scenes/bang.wav", "junk")
    write(root / "scenes/level.yaml", "timeline: [{time: 0, sound: bang.wav}]")
    speaker, calls = Speaker(), start("level", root=root).manager.take.between(0, 1)
    assert speaker.play(calls) == "Cannot play bang.wav: it cannot be read; a WAV file always can"
    assert speaker.play(calls) is None
