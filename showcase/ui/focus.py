"""The controls to which a key can send the focus from anywhere."""

PANEL_ENTRANCE = "panel entrance"  # the tab that is shown passes this focus to its first control
LANE_HEAD = "lane head"  # that of the selected layer
SEARCH = "search"
