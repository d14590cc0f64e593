"""The areas of the window. Each draws a part of the workbench into a box."""
