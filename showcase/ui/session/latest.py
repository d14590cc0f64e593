"""Keep a result for as long as what it was made from stays the same."""

from collections.abc import Callable
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Latest(Generic[P, T]):
    """Calls `make` only if the arguments differ from the last ones. It must read nothing else."""

    def __init__(self, make: Callable[P, T]) -> None:
        self._make = make
        self._last: tuple[object, T] | None = None

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        made_from = (args, kwargs)
        if self._last and self._last[0] == made_from:
            result = self._last[1]
        else:
            result = self._make(*args, **kwargs)
        # The newest arguments are kept, since comparing an object with itself costs nothing.
        self._last = (made_from, result)
        return result
