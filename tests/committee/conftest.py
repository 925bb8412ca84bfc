import json

import pytest


@pytest.fixture
def verdicts(toy, slovo):
    """`verdicts("hrad", "les")` gives each word's verdict and basis, as `check` has them."""

    def verdicts(*words, rules="kriskros"):
        lines = slovo("check", "--json", "--rules", rules, "--file", "-", stdin="\n".join(words))
        return [(one["verdict"], one["basis"]) for one in map(json.loads, lines.out.splitlines())]

    return verdicts
