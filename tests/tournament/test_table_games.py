import pytest

from service.games.games import Games
from service.stores.games.games import ClosedGameError


def test_a_closed_game_takes_no_move_and_can_be_deleted(home):
    games = Games(home)
    id = games.start({"game": "kriskros", "players": ["A", "B"]}).id
    games.log.set_closed({id: True})
    with pytest.raises(ClosedGameError):
        games.move(id, {"type": "pass"})
    games.log.set_closed({id: False})
    assert games.move(id, {"type": "pass"}).seq == 1
    games.log.set_closed({id: True})
    games.delete([id])
    assert games.log.closed([id]) == set()
