"""The window."""

import pyglet

# Otherwise pyglet asks for errors after every OpenGL call, which doubles what a frame costs.
pyglet.options.debug_gl = False
# Otherwise importing Arcade opens the audio device, wanted or not. See `system/audio.py`.
pyglet.options.audio = ("silent",)
