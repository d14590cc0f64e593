import pytest

from tests.pinned.running import all_presets, run, scripts

PRESETS = all_presets()


@pytest.mark.parametrize("script", scripts(), ids=lambda script: script["name"])
def test_the_motion_is_that_of_the_release(script):
    results = list(run(script, PRESETS))
    assert results
    for index, (expected, given) in enumerate(results):
        assert given == pytest.approx(expected, rel=0, abs=1e-6), f"result {index}"
