"""The controls whose focus matters outside their own area."""

PANEL_ENTRANCE = "panel entrance"  # the tab that is shown passes this focus to its first control
LANE_HEAD = "lane head"  # that of the selected layer
SEARCH = "search"
HIT_STOP = "hit-stop"  # the edge of its band
