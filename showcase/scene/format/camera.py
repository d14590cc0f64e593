"""A scene's camera."""

from showcase.scene.format.fields import ActorName, Place, Size
from showcase.yamlio.model import Model, about, number


class Interest(Model):
    at: Place = about(..., "A place that the camera frames when its actor is near.", unit="px")
    radius: float = number(400.0, "How near.", 1, 1e5, "px")


class Camera(Model):
    label: str = about("", "Shown in the view's corner.")
    at: Place = about((0.0, 0.0), "Where it looks, and where shakes are felt.", unit="px")
    fit: Size | None = about(None, "Zooms so that this much is in view. Unset is 1:1.", unit="px")
    follow: ActorName | None = about(None, "An actor to follow, which then feels the shakes.")
    lead: float = number(0.4, "Looks this far ahead along the actor's way.", 0, 5, "s")
    half_life: float = number(0.15, "The time in which it halves its lag.", 0.001, 10, "s")
    interest: Interest | None = about(None, "A point of interest.")
    bounds: Size | None = about(
        None, "The level's size about [0, 0]. Nothing leaves it.", unit="px"
    )
    reference_height: float | None = number(
        None,
        "The presets' pixels are those of a view, `fit` or `resolution` this high.",
        1,
        1e5,
        "px",
    )
    resolution: int | None = number(
        None, "Draws about this many pixels high, and scales them up crisp.", 16, 2160, "px"
    )
    snap: float = number(0.0, "It moves by multiples of this. 0 is smooth.", 0, 1000, "px")

    @property
    def picture_height(self) -> float | None:
        """In pixels of its own, if that does not depend on the pane."""
        return self.resolution or (self.fit[1] if self.fit else None)
