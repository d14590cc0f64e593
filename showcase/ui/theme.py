"""Every colour, font and measure of the interface. Sizes sit on an 8 px grid."""

from showcase.paint.colour import colour
from showcase.paint.fonts import Font

BACKGROUND = colour("#0f1015")
SURFACE = colour("#181a22")
CONTROL = colour("#242733")
HOVER = colour("#2e3241")
CHOSEN = colour("#3a3f53")
RULE = colour("#2a2d3a")
LANE = colour("#1c1f29")
LANE_CHOSEN = colour("#222633")
GRID = colour("#ffffff0d")
OVER_WORLD = colour("#0f1015e0")
SHADOW = colour("#00000090")
DIMMER = colour("#06070ab8")

TEXT = colour("#eceef4")
SOFT = colour("#b9bdcc")
MUTED = colour("#8b90a3")
FAINT = colour("#565b6e")
ON_ACCENT = colour("#0b0d12")
ACCENT = colour("#56c7f2")
DANGER = colour("#ff8a80")
DANGER_BACK = colour("#3a1519f4")
WARNING = colour("#ffd166")
OBJECT = colour("#7ee2a8")  # whatever moves an object, and not the view
FROZEN = colour("#b9a7ff")

# After Okabe and Ito's set for colour-blind readers, lightened for a dark ground.
PANES = (colour("#56c7f2"), colour("#ffb140"), colour("#e58fc7"), colour("#eef0d5"))

SYNTAX = {
    "comment": colour("#757b90"),
    "key": colour("#7fd3f5"),
    "number": colour("#ffc873"),
    "anchor": colour("#e58fc7"),
    "mark": MUTED,
    "word": TEXT,
}

TITLE = Font(18, "bold")
HEADING = Font(15, "bold")
BODY = Font(13)
STRONG = Font(13, "bold")
SMALL = Font(12)
CAPTION = Font(11, "bold")
CODE = Font(12, "mono")

GAP = 8
MARGIN = 16
RADIUS = 6
ROW = 28
LINE = 17
