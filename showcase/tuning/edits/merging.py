"""Join two people's changes to one preset or to the stages, field by field."""

from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel

from showcase.shake.presets.layer import Layer
from showcase.shake.presets.registry import name_of
from showcase.shake.presets.stage import Stage
from showcase.tuning.edits.fields import with_fields
from showcase.tuning.edits.layers import title_of
from showcase.yamlio.align import align, better_order

T = TypeVar("T")
Items = tuple[BaseModel, ...]  # layers, or stages

_NAMESAKES = 0.7  # the least likeness of two items that alone have their sort and name


def merge(base: T, mine: T, theirs: T, *, prefer_mine: bool) -> T:
    """Where both changed a field, or their changes are not valid together, one side wins."""
    merged: T = _merge(base, mine, theirs, prefer_mine)
    return merged


def differences(one: Any, other: Any, prefix: str = "") -> dict[str, tuple[Any, Any]]:
    """The fields that differ, as a user would name them, with both their values."""
    if one == other:
        return {}
    if _are(Stage, one, other):
        if list(map(type, one)) != list(map(type, other)):
            return {"which stages there are": (one, other)}
        return {
            name: values
            for pair in zip(one, other, strict=True)
            for name, values in differences(*pair, f"{name_of(pair[0])} ").items()
        }
    if _are(Layer, one) and len(one) == len(other):
        return {
            name: values
            for *pair, title in zip(one, other, _titles(one), strict=True)
            for name, values in differences(pair[0], pair[1], title).items()
        }
    if not isinstance(one, BaseModel) or type(one) is not type(other):
        return {prefix.strip(): (one, other)}
    found: dict[str, tuple[Any, Any]] = {}
    for field in type(one).model_fields:
        pair = getattr(one, field), getattr(other, field)
        in_place = field == "kind" and type(pair[0]) is type(pair[1])
        found |= differences(*pair, prefix if in_place else f"{prefix}{field} ")
    return found


def places_after(old: Items, new: Items) -> dict[int, int]:
    """Where each old item that is left now stands, after an edit, a move or a reload."""
    places = {id(item): index for index, item in enumerate(new)}
    unchanged = {index: places[id(item)] for index, item in enumerate(old) if id(item) in places}
    if len(places) == len(new) and len(unchanged) == min(len(old), len(new)):
        return unchanged  # some were only moved, added or removed
    if len(old) == len(new):
        renamed = [_identity(a) != _identity(b) for a, b in zip(old, new, strict=True)]
        if sum(renamed) <= 1:
            return {index: index for index in range(len(old))}
    return _aligned(old, new)


def _titles(layers: tuple[Layer, ...]) -> list[str]:
    """What stands before the names of each layer's fields, so that they can be told apart."""
    if len(layers) == 1:
        return [""]
    titles = list(map(title_of, layers))
    return [
        f"{title} " if titles.count(title) == 1 else f"{title} (layer {number}) "
        for number, title in enumerate(titles, 1)
    ]


def _aligned(old: Items, new: Items) -> dict[int, int]:
    """New indexes by old ones, also for items that have moved past others."""
    olds, news = list(map(_identity, old)), list(map(_identity, new))

    @cache
    def likeness(i: int, j: int) -> float:
        are_namesakes = olds[i] == news[j] and olds.count(olds[i]) == news.count(olds[i]) == 1
        return max(_likeness(old[i], new[j]), _NAMESAKES if are_namesakes else 0)

    pairs = align(len(old), len(new), likeness)
    if not (order := better_order(len(old), len(new), pairs, likeness)):
        return pairs
    pairs = align(len(old), len(new), lambda place, j: likeness(order[place], j))
    return {order[place]: j for place, j in pairs.items()}


def _identity(item: BaseModel) -> tuple[type, str]:
    return _sort(item), item.name if isinstance(item, Layer) else ""


def _merge(base: Any, mine: Any, theirs: Any, prefer_mine: bool) -> Any:
    if mine == base:
        return theirs
    if theirs in (base, mine):
        return mine
    winner = mine if prefer_mine else theirs
    if _are(Layer, base):
        return _merge_items(base, mine, theirs, prefer_mine)
    if _are(Stage, base, mine, theirs):
        return _merge_stages(base, mine, theirs, prefer_mine)
    if not (isinstance(base, BaseModel) and type(base) is type(mine) is type(theirs)):
        return winner
    sides = {
        name: (getattr(base, name), getattr(mine, name), getattr(theirs, name))
        for name in type(base).model_fields
    }
    values = {name: _merge(b, m, t, prefer_mine) for name, (b, m, t) in sides.items()}
    try:
        return with_fields(winner, values)
    except ValueError:
        return _as_many_as_fit(winner, values)


def _as_many_as_fit(model: Any, values: dict[str, Any]) -> Any:
    for name, value in values.items():
        try:
            model = with_fields(model, {name: value})
        except ValueError:
            continue
    return model


def _merge_stages(base: Items, mine: Items, theirs: Items, prefer_mine: bool) -> Items:
    """Each sort by itself, so that a stage keeps its tuning when the file moves it."""

    def merged(sort: type) -> list[BaseModel]:
        b, m, t = (tuple(s for s in side if type(s) is sort) for side in (base, mine, theirs))
        return list(_merge_items(b, m, t, prefer_mine))

    same_order = list(map(type, theirs)) == list(map(type, base))
    order = list(map(type, mine + theirs if same_order else theirs + mine))
    left = {sort: merged(sort) for sort in set(order)}
    return tuple(left[sort].pop(0) for sort in order if left[sort])


def _merge_items(base: Items, mine: Items, theirs: Items, prefer_mine: bool) -> Items:
    (my_kept, my_new), (their_kept, their_new) = _trace(base, mine), _trace(base, theirs)

    def added_at(place: int) -> list[BaseModel]:
        return their_new[place] + [new for new in my_new[place] if new not in their_new[place]]

    unmoved = list(range(len(base)))
    orders = [_order_of(kept, len(base)) for kept in (my_kept, their_kept)]
    changed = [order for order in orders if order != unmoved] or [unmoved]
    items = added_at(0)
    for index in changed[0] if prefer_mine else changed[-1]:
        if item := _merge(base[index], my_kept.get(index), their_kept.get(index), prefer_mine):
            items.append(item)
        items += added_at(index + 1)
    return tuple(items)


def _order_of(kept: dict[int, BaseModel], count: int) -> list[int]:
    """The old indexes in one side's order. One that it has removed stays where it was."""
    in_order = iter(kept)
    return [next(in_order) if index in kept else index for index in range(count)]


def _trace(base: Items, side: Items) -> tuple[dict[int, BaseModel], list[list[BaseModel]]]:
    """What became of the old items, in their new order, and the new ones by what they follow."""
    pairs = _aligned(base, side)
    old_of = {new: old for old, new in pairs.items()}
    added: list[list[BaseModel]] = [[] for _ in range(len(base) + 1)]
    place = 0
    for index, item in enumerate(side):
        if index in old_of:
            place = old_of[index] + 1
        else:
            added[place].append(item)
    return {old_of[new]: side[new] for new in sorted(old_of)}, added


def _likeness(one: BaseModel, other: BaseModel) -> float:
    changed = len(differences(one, other))
    if _sort(one) is not _sort(other):
        changed += 2
    return 1 / (1 + changed / 2)


def _sort(item: BaseModel) -> type:
    return type(item.kind if isinstance(item, Layer) else item)


def _are(sort: type, *values: Any) -> bool:
    """Whether they are lists of that sort. Some may be empty."""
    return any(isinstance(each, tuple) and each and isinstance(each[0], sort) for each in values)
