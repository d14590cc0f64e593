"""Remember what was worked out from frozen data."""

import weakref
from collections.abc import Callable
from functools import wraps
from typing import TypeVar

Data = TypeVar("Data")
Result = TypeVar("Result")


def cached_by_identity(work_out: Callable[[Data], Result]) -> Callable[[Data], Result]:
    """Keep the result for as long as the argument lives. The result must not refer to it.

    Hashing a model is slow, and a `cached_property` would go stale in a `model_copy`.
    """
    results: dict[int, Result] = {}

    @wraps(work_out)
    def cached(data: Data) -> Result:
        key = id(data)
        if key not in results:
            results[key] = work_out(data)
            weakref.finalize(data, results.pop, key, None)
        return results[key]

    return cached
