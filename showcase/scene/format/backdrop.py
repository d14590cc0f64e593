"""Stage any scene on a screenshot of the user's own game."""

from pathlib import Path

from showcase.paint.files import picture_size
from showcase.scene.format.cues import Cue
from showcase.scene.format.scene import Scene, World


def on_backdrop(scene: Scene, image: Path, *, fit: bool) -> Scene:
    """The scene with the image for its world: 1:1, or all in view. Raises `PictureError`."""
    size = picture_size(image)
    changes: dict[str, object] = {"fit": size if fit else None, "bounds": None}
    camera, *cameras = (each.model_copy(update=changes) for each in (scene.camera, *scene.cameras))
    update = {"world": World(backdrop=image), "camera": camera, "cameras": tuple(cameras)}
    update["description"] = f"This scene's shakes, on {image.name}."  # its own names what is gone
    if scene.world.raycaster:  # its walk was what played the shakes
        update |= {"timeline": (Cue(time=0.5),), "loop": 3.0, "switches": {}, "keys": {}}
    return scene.model_copy(update=update)
