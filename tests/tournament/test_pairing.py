import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from rules.games.referee import RefusalError
from rules.tournament.pairing import draw_round
from rules.tournament.records import PARTS, points_of
from rules.tournament.schedule import latecomers, planned_rounds, rematches
from tests.support.tournament import after, entered, paired, scored


def meetings(state):
    return Counter(frozenset(two) for t in state.tables() for two in combinations(t.players, 2))


def surplus(state):
    starts = Counter()
    for table in state.tables():
        starts.update({table.players[0]: 1, table.players[1]: -1})
    return starts


def forfeit_winners(state):
    tables = (t for t in state.tables() if t.scores.count(None) == 1)
    return {t.players[t.scores[0] is None] for t in tables}


def with_changes(state, chance):
    state = after(state, "enter", players=[{"name": "late"}]) if chance.random() < 0.4 else state
    for type, fields in (("edit", {"withdrawn": True}), ("excuse", {})):
        if chance.random() < 0.3 and len(state.present()) > 5:
            state = after(state, type, player=chance.choice(state.present()), **fields)
    return state


def partitions(players, sizes):
    if not players:
        yield []
    for size in set(sizes):
        rest = list(sizes)
        rest.remove(size)
        for others in combinations(players[1:], size - 1):
            left = [player for player in players[1:] if player not in others]
            yield from ([(players[0], *others), *more] for more in partitions(left, rest))


@pytest.mark.parametrize("count", [5, 6, 11, 24, 57, 200])
def test_a_swiss_tournament_keeps_the_rules(count):
    chance, state = random.Random(count), entered(count, schools=4, seed=count)
    for _ in range(3 if count < 10 else 7):
        before = with_changes(state, chance)
        state = paired(before)
        tables, byes, _ = state.rounds[-1]
        pairs = [table.players for table in tables]
        assert sorted(state.rounds[-1].players) == before.present()
        assert max(meetings(state).values()) == 1
        points = points_of(before)
        if byes:
            had = {player for round in before.rounds for player in round.byes}
            others = set(before.present()) - had
            others = others - forfeit_winners(before) or others
            assert points[byes[0]] == min(points[n] for n in others)
            assert byes[0] in others
        assert all(surplus(before)[a] <= surplus(before)[b] for a, b in pairs)
        assert count < 20 or sum(abs(points[a] - points[b]) for a, b in pairs) <= 6 * PARTS
        state = scored(state, chance)
    assert max(map(abs, surplus(state).values())) <= 3


@pytest.mark.parametrize("seed", range(12))
def test_small_swiss_rounds_are_the_best_of_all(seed):
    chance, state = random.Random(seed), entered(5 + seed % 4, schools=3, seed=seed)
    for _ in range(7):  # more rounds than opponents, so that rematches come too
        met, points, starts = meetings(state), points_of(state), surplus(state)
        had = Counter(player for round in state.rounds for player in round.byes)

        won = forfeit_winners(state)

        def cost(groups, met=met, points=points, starts=starts, had=had, won=won):
            pairs = [group for group in groups if len(group) == 2]
            byes = [group[0] for group in groups if len(group) == 1]
            return (
                sum(met[frozenset(pair)] for pair in pairs),
                [(had[player], player in won, points[player]) for player in byes],
                sum((points[a] - points[b]) ** 2 for a, b in pairs),
                sum(
                    min(abs(starts[a]), abs(starts[b]))
                    for a, b in pairs
                    if starts[a] * starts[b] > 0
                ),
                sum(a % 3 == b % 3 for a, b in pairs),
            )

        drawn, players = draw_round(state), state.present()
        ours = cost([*drawn["tables"], drawn["byes"]])
        every = list(partitions(players, [2] * (len(players) // 2) + [1] * (len(players) % 2)))
        assert ours[:2] == min(map(cost, every))[:2]
        # Of several who are equally low, the bye goes by lot.
        assert ours == min(cost(one) for one in every if all((n,) in one for n in drawn["byes"]))
        state = scored(paired(state), chance)


@pytest.mark.slow
@pytest.mark.parametrize(("count", "seats"), [(5, 4), (7, 3), (8, 4), (9, 3), (10, 4), (11, 3)])
def test_small_tables_of_kris_kros_are_the_best_of_all(count, seats):
    chance, state = random.Random(count), entered(count, schools=4, seats=seats)
    for _ in range(4):
        met = meetings(state)

        def cost(tables, met=met):
            pairs = [pair for table in tables for pair in combinations(table, 2)]
            return sum(met[frozenset(p)] for p in pairs), sum(a % 4 == b % 4 for a, b in pairs)

        tables = draw_round(state)["tables"]
        assert cost(tables) == min(map(cost, partitions(state.present(), list(map(len, tables)))))
        state = scored(paired(state), chance)


@pytest.mark.parametrize(("count", "seats"), [(24, 4), (26, 3), (200, 4)])
def test_larger_fields_of_kris_kros_never_meet_twice_in_three_rounds(count, seats):
    chance, state = random.Random(count), entered(count, schools=8, seats=seats)
    for _ in range(3):
        before = with_changes(state, chance)
        state = scored(paired(before), chance)
        assert sorted(state.rounds[-1].players) == before.present()
    assert {len(table.players) for table in state.tables()} <= {3, 4}
    assert max(meetings(state).values()) == 1
    assert all(
        len({n % 8 for n in t.players}) == len(t.players) for t in state.rounds[0].tables[:3]
    )


@pytest.mark.parametrize("count", [2, 3, 5, 6, 12, 13])
def test_a_round_robin_has_everyone_meet_once_with_even_starts(count):
    state = entered(count, system="round-robin")
    for _ in range(count - 1 + count % 2):
        state = scored(paired(state), random.Random(0))
    assert list(meetings(state).values()) == [1] * (count * (count - 1) // 2)
    assert max(map(abs, surplus(state).values())) <= 1
    assert sorted(n for round in state.rounds for n in round.byes) == [*range(count)] * (count % 2)
    with pytest.raises(RefusalError, match="have met already"):
        paired(state)


@pytest.mark.parametrize("seed", range(5))
def test_a_round_robin_catches_up_after_changes(seed):
    chance, state = random.Random(seed), entered(7, system="round-robin", seed=seed)
    with pytest.raises(RefusalError, match="have met already"):
        for number in range(30):
            state = scored(paired(with_changes(state, chance) if number < 4 else state), chance)
    assert all(meetings(state)[frozenset(two)] == 1 for two in combinations(state.present(), 2))
    assert planned_rounds(state) == len(state.rounds)


@pytest.mark.parametrize("count", [2, 5, 6, 9])
def test_in_a_double_round_robin_each_of_a_pair_starts_once(count):
    state, rounds = entered(count, system="round-robin", cycles=2), 2 * (count - 1 + count % 2)
    for number in range(1, rounds + 1):
        assert planned_rounds(state) == rounds
        state = scored(paired(state), random.Random(0))
        assert max(meetings(state).values()) == (1 if 2 * number <= rounds else 2)
        assert rematches(state, number) == []
    assert sorted(t.players for t in state.tables()) == [*permutations(range(count), 2)]
    with pytest.raises(RefusalError, match="have met already"):
        paired(state)


def test_whoever_won_by_forfeit_gets_no_bye_while_another_can():
    state = after(entered(3), "round", tables=[[0, 1]], byes=[2])
    state = after(state, "result", table=1, scores=[0, None])
    state = after(after(state, "round", tables=[[1, 2]]), "result", table=1, scores=[9, 1])
    state = after(state, "enter", players=[{"name": "X"}, {"name": "Y"}])
    state = after(state, "round", tables=[[1, 3], [2, 4]])
    for table, scores in ((1, [1, 9]), (2, [1, 9])):
        state = after(state, "result", table=table, scores=scores)
    for player in range(1, 5):  # all have a point, so the rating leaves the first one lowest
        state = after(state, "edit", player=player, rating=2000 - player)
    assert draw_round(state)["byes"] == [3]  # resting the last would force a rematch


def test_the_rounds_are_planned_and_a_latecomer_is_noticed():
    assert [planned_rounds(entered(count)) for count in (2, 3, 8, 47, 200)] == [1, 3, 3, 6, 8]
    assert planned_rounds(entered(47, rounds=5)) == 5
    state = paired(after(entered(6), "excuse", player=0))
    assert latecomers(after(state, "enter", players=[{"name": "late"}])) == [6]


def test_a_draw_is_seeded_and_the_strongest_meet_the_lower_half():
    assert draw_round(entered(20, seed=5)) == draw_round(entered(20, seed=5))
    assert draw_round(entered(20, seed=5)) != draw_round(entered(20, seed=6))
    state = entered(6)
    for player in range(6):
        state = after(state, "edit", player=player, rating=2000 - player)
    assert list(map(sorted, draw_round(state)["tables"])) == [[0, 3], [1, 4], [2, 5]]
