"""Which tests `pytest -m quick` runs. A new test joins them unless it is marked `slow`."""

from collections import Counter

_SLOW_MARKERS = {"slow", "browser", "real_data"}
_SLOW_FIXTURES = {"server", "chromium", "real_home"}
_MOST_SITES = 2  # in one file: starting the web application takes a third of a second


def quick_tests(tests):
    """The first case of each test function, unless it is slow."""
    first_cases = {}
    for test in tests:
        if not _is_slow(test):
            first_cases.setdefault((test.parent, test.originalname), test)
    sites = Counter()
    for test in first_cases.values():
        if "site" in test.fixturenames:
            sites[test.parent] += 1
            if sites[test.parent] > _MOST_SITES:
                continue
        yield test


def _is_slow(test):
    markers = {marker.name for marker in test.iter_markers()}
    return bool(markers & _SLOW_MARKERS or _SLOW_FIXTURES.intersection(test.fixturenames))
