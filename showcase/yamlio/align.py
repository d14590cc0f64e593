"""Tell which items of a changed list are the old ones."""

from collections.abc import Callable

# Any two items pair up before one is dropped and the other added in the same place.
_PAIRING = 0.3
_RECOGNISED = 0.4  # the likeness at which an item is known again in another place
_MOST_COMPARISONS = 2500


def align(old: int, new: int, likeness: Callable[[int, int], float]) -> dict[int, int]:
    """New indexes by old ones, in order, for lists of those lengths. Likeness is 1 if equal."""
    head = tail = 0
    while head < min(old, new) and likeness(head, head) == 1:
        head += 1
    while head + tail < min(old, new) and likeness(old - tail - 1, new - tail - 1) == 1:
        tail += 1
    olds, news = range(head, old - tail), range(head, new - tail)
    if len(olds) * len(news) > _MOST_COMPARISONS:
        middle = tuple(zip(olds, news, strict=False))
    else:
        middle = _best_pairs(olds, news, likeness)
    ends = ((old - back, new - back) for back in range(tail, 0, -1))
    return dict((*((index, index) for index in range(head)), *middle, *ends))


def better_order(
    old: int, new: int, pairs: dict[int, int], likeness: Callable[[int, int], float]
) -> list[int] | None:
    """The old indexes as they should stand, if items that `align` could not follow have moved."""
    same = {i: j for i, j in pairs.items() if likeness(i, j) == 1}
    olds, news = set(range(old)) - same.keys(), set(range(new)) - set(same.values())
    if len(olds) * len(news) > _MOST_COMPARISONS:
        return None
    moved = dict(same)
    for alike, i, j in sorted((-likeness(i, j), i, j) for i in olds for j in news):
        if -alike >= _RECOGNISED and i not in moved and j not in moved.values():
            moved[i] = j

    def worth(pairs: dict[int, int]) -> float:
        return sum(_PAIRING + likeness(i, j) ** 2 for i, j in pairs.items() if i not in same)

    # Each reordering must gain something, or two passes could undo one another for ever.
    if worth(moved) < worth(pairs) + _PAIRING:
        return None
    in_order = iter(sorted(moved, key=moved.__getitem__))
    order = [next(in_order) if i in moved else i for i in range(old)]
    return None if order == list(range(old)) else order


def _best_pairs(
    olds: range, news: range, likeness: Callable[[int, int], float]
) -> tuple[tuple[int, int], ...]:
    nothing: tuple[float, tuple[tuple[int, int], ...]] = (0.0, ())
    above = [nothing] * (len(news) + 1)
    for i in olds:
        row = [nothing]
        for column, j in enumerate(news):
            score, pairs = above[column]
            paired = (score + _PAIRING + likeness(i, j) ** 2, (*pairs, (i, j)))
            row.append(max(above[column + 1], row[column], paired, key=lambda best: best[0]))
        above = row
    return above[-1][1]
