import numpy as np

from showcase.shake.kinds.simplex import TABLE
from showcase.shake.kinds.simplex_maker import make_table


def test_the_shipped_table_is_what_its_maker_makes():
    # Another processor's transform may round otherwise.
    made, shipped = np.frombuffer(make_table(), "<f8"), np.fromfile(TABLE, "<f8")
    np.testing.assert_allclose(shipped, made, rtol=0, atol=1e-12)
