"""A map from the Tiled editor, centred on the origin."""

import math
from itertools import product
from pathlib import Path

import arcade
import numpy as np
from numpy.typing import NDArray
from pytiled_parser import TileLayer

from showcase.scene.format.tiled.map_file import read_map, refusal
from showcase.shake.offset import Point

_CHUNK = 32  # cells a side

Grid = NDArray[np.uint32]
Sprites = arcade.SpriteList[arcade.BasicSprite]


class TiledMap:
    def __init__(self, path: Path) -> None:
        """Raises `PictureError`."""
        tiled = read_map(path)
        shade = tiled.background_color
        self.background = (shade[0] / 255, shade[1] / 255, shade[2] / 255, 1.0) if shade else None
        cell = tiled.tile_size
        left, top = -tiled.map_size[0] * cell[0] / 2, tiled.map_size[1] * cell[1] / 2
        # Arcade is slow over each cell, so it is given each tile once, and we lay the copies.
        grids = {}
        for index, layer in enumerate(tiled.layers):
            layer.name = str(index)  # Tiled lets two layers share a name, and Arcade does not
            if isinstance(layer, TileLayer):
                grid = grids[layer.name] = np.array(layer.data, np.uint32)
                layer.data = [_numbers_in(grid)]
        for tileset in tiled.tilesets.values():
            for tile in (tileset.tiles or {}).values():
                tile.objects = None  # hit boxes, of which Arcade prints warnings
        try:
            tilemap = arcade.TileMap(
                tiled_map=tiled,
                hit_box_algorithm=arcade.hitbox.algo_bounding_box,  # the default is slow
                texture_cache_manager=arcade.TextureCacheManager(),  # or old images would stay
            )
        except Exception as error:
            raise refusal(path, error) from None
        self._layers: list[_Tiles | Sprites] = []
        for name, sprites in tilemap.sprite_lists.items():
            if name in grids:
                self._layers.append(_Tiles(grids[name], sprites, cell, (left, top)))
            else:
                sprites.move(left, -top)
                self._layers.append(sprites)

    def draw(self, camera: arcade.Camera2D) -> None:
        for layer in self._layers:
            layer.draw(camera) if isinstance(layer, _Tiles) else layer.draw()


class _Tiles:
    """A tile layer, laid in chunks as they come into view, so that a large one opens at once."""

    def __init__(self, grid: Grid, tiles: Sprites, cell: Point, corner: Point) -> None:
        """`tiles` has a sprite for each number in `grid`, in order. `corner` is the top left."""
        self._grid, self._cell, self._corner = grid * tiles.visible, cell, corner
        self._tiles = dict(zip(_numbers_in(grid), tiles, strict=True))
        self._largest = max((max(tile.size) for tile in tiles), default=0.0)
        # Tiles that reach into the next cell must be drawn row by row, across the whole map.
        self._across = grid.shape[1] if any(tile.width > cell[0] for tile in tiles) else _CHUNK
        self._chunks: dict[tuple[int, int], Sprites | None] = {}

    def draw(self, camera: arcade.Camera2D) -> None:
        (x, y), (left, top) = camera.position, self._corner
        reach = math.hypot(*camera.viewport.size) / 2 / camera.zoom + self._largest

        def starts(middle: float, cell: float, step: int, count: int) -> range:
            first = max(int((middle - reach) / cell) // step * step, 0)
            return range(first, min(int((middle + reach) / cell) + 1, count), step)

        rows = starts(top - y, self._cell[1], _CHUNK, self._grid.shape[0])
        columns = starts(x - left, self._cell[0], self._across, self._grid.shape[1])
        for start in product(rows, columns):
            if start not in self._chunks:
                self._chunks[start] = self._lay(*start)
            if chunk := self._chunks[start]:
                chunk.draw()

    def _lay(self, row: int, column: int) -> Sprites | None:
        part = self._grid[row : row + _CHUNK, column : column + self._across]
        if not part.any():
            return None
        laid = Sprites()
        for down, across in np.argwhere(part).tolist():
            tile = self._tiles[int(part[down, across])]
            x = self._corner[0] + (column + across) * self._cell[0] + tile.width / 2
            y = self._corner[1] - (row + down + 1) * self._cell[1] + tile.height / 2
            sprite = arcade.BasicSprite(tile.texture, 1.0, x, y)
            sprite.color = tile.color
            laid.append(sprite)
        return laid


def _numbers_in(grid: Grid) -> list[int]:
    return [int(number) for number in np.unique(grid[grid > 0])]
