from types import SimpleNamespace

import pytest

from lexicon.support.fields import whole_number
from lexicon.support.secret_keys import is_key, new_key
from service.games.links import seat_key
from service.tournaments.links import hall_key, table_token


def test_links_are_those_that_the_release_handed_out():
    stored = SimpleNamespace(key="released-key")
    assert seat_key(stored, 1) == "2.31d6ea3b37f498c8bb6ff70e"
    assert hall_key(stored) == "0c367919970ad994b212"
    assert table_token(stored, 2, 3, (0, 5)) == "2-3-fa14a5a29bc471ea5f25"


def test_only_the_key_itself_opens():
    key = new_key()
    assert is_key(key, key)
    assert not any(is_key(key, given) for given in (new_key(), key[:-1], "", "klíč", "\ud800"))
    assert not is_key("", "")


def test_a_number_in_a_link_is_plain_digits():
    assert [whole_number(typed) for typed in ("0", "007", "9" * 9)] == [0, 7, 999_999_999]


@pytest.mark.parametrize("typed", ["", "-1", "+1", " 1", "1.0", "1_0", "²", "٣", "9" * 10])
def test_anything_else_is_no_number(typed):
    assert whole_number(typed) is None
