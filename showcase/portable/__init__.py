"""File names and command lines that hold on Linux, Windows and macOS."""
