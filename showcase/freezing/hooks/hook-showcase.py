"""What PyInstaller cannot tell from the library's imports."""

from showcase.shake.kinds.simplex import TABLE
from showcase.shake.presets.folders import BUILT_IN, CONFIG_FILE

datas = [
    (str(TABLE), "showcase/shake/kinds"),
    (str(BUILT_IN / CONFIG_FILE.parent), f"showcase/builtin/{CONFIG_FILE.parent}"),
]
# The adapters import these only for a game that does so itself.
excludedimports = ["PIL", "arcade", "pygame", "pyglet"]
excludedimports += ["watchfiles"]  # a frozen game watches nothing
