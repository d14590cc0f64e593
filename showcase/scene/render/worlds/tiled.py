"""A map from the Tiled editor, centred on the origin."""

from pathlib import Path

import arcade

from showcase.paint.files import PictureError


class TiledMap:
    def __init__(self, path: Path) -> None:
        try:
            bounding_box = arcade.hitbox.algo_bounding_box  # the default is slow, and none is used
            tilemap = arcade.load_tilemap(path, hit_box_algorithm=bounding_box)
        except Exception as error:  # such as a tile that is in no tileset
            cause = f"{type(error).__name__}: {error}"
            raise PictureError(f"cannot read the Tiled map {path.name} ({cause})") from error
        shade = tilemap.background_color
        self.background = (shade[0] / 255, shade[1] / 255, shade[2] / 255, 1.0) if shade else None
        self._layers = list(tilemap.sprite_lists.values())
        width, height = tilemap.width * tilemap.tile_width, tilemap.height * tilemap.tile_height
        for layer in self._layers:
            layer.move(-width / 2, -height / 2)

    def draw(self) -> None:
        for layer in self._layers:
            layer.draw()
