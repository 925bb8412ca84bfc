"""Driving the pure referee of Kris Kros and Scrabble, by hand or at random."""

import random

from lexicon.support.resources import DATA
from rules.games.board.challenges import challengeable_words
from rules.games.board.ending import inferred_leftovers
from rules.games.board.layout import Square, read_layout
from rules.games.board.notation import lay, read_position, read_word
from rules.games.board.placement import unseen
from rules.games.board.plays import BLANK, Tile
from rules.games.board.referee import REFEREE
from rules.games.board.settings import new_setup
from rules.games.board.state import Phase
from rules.games.board.turns import try_play, write_tiles
from rules.games.history import replay
from rules.games.referee import RefusalError

STANDARD = read_layout((DATA / "boards" / "standard.txt").read_text("utf-8"), "standard")


class Match:
    """A game in memory. `now` is its clock, which the test moves."""

    def __init__(self, game, players="AB", *, tiles=None, **options):
        """`tiles` shrinks the set, as in "a9 b3", so that the bag runs out soon."""
        options = {"game": game, "players": list(players), **options}
        self.setup = new_setup(options, "standard", STANDARD)
        if tiles:
            full = self.setup["tiles"]
            kept = {t[0]: {**full["tiles"][t[0]], "count": int(t[1:])} for t in tiles.split()}
            self.setup["tiles"] = {**full, "blanks": 0, "tiles": kept}
        self.history = replay(REFEREE, self.setup)
        self.events = []
        self.now = 0

    @property
    def state(self):
        return self.history.state

    @property
    def rack(self):
        return self.state.supply.racks[self.state.turn]

    def add(self, type, **fields):
        event = {"type": type, "at": self.now, **fields}
        self.history = self.history.after(event)
        self.events.append(event)
        return self.state

    def play(self, written):
        """Gives the score."""
        position, word = written.split()
        state = self.state
        tiles = lay(state.settings, state.board, *read_position(position), read_word(word))
        self.add("play", tiles=write_tiles(tiles))
        return next(row.points for row in reversed(self.state.sheet) if row.kind == "play")

    def challenge(self, provisional=False, **verdicts):
        """Words are valid unless a keyword says otherwise."""
        given = [
            {"word": word, "verdict": verdicts.get(word, "valid"), "provisional": provisional}
            for word in challengeable_words(self.state)
        ]
        return self.add("challenge", verdicts=given)

    def passes(self, count):
        for _ in range(count):
            self.add("pass")
        return self.state


def random_tiles(state, chance):
    """A legal placement of any letters that the player may hold, or None."""
    settings = state.settings
    held = len(state.supply.racks[state.turn])
    known = state.supply.racks[state.turn]
    supply = list(known if settings.dealt else unseen(settings, state.board).elements())
    for _ in range(40):
        across, size = chance.random() < 0.5, settings.layout.size
        square = Square(chance.randrange(size), chance.randrange(size))
        if settings.rules.connected:
            near = chance.choice(sorted(state.board)) if state.board else settings.layout.centre
            square = near.step(across, -chance.randrange(2))
        tiles = {}
        for piece in chance.sample(supply, chance.randint(1, held)):
            while square in state.board:
                square = square.step(across)
            letter = chance.choice(sorted(settings.tiles.points)) if piece == BLANK else piece
            tiles[square] = Tile(letter, piece == BLANK)
            square = square.step(across)
        try:
            try_play(state, tiles)
        except RefusalError:
            continue
        return write_tiles(tiles)
    return None


def random_game(seed, *, crosses=False):
    """Yields one Match after each of its events, of every kind, until the game is over."""
    chance = random.Random(seed)
    game = chance.choice(["kriskros", "scrabble"])
    players = ["Jana", "Petr Ch.", "Žofie", "D"][: chance.randint(2, 4)]
    options = {"dealt": seed % 2 == 0, "seed": seed, "turn_seconds": 60, "lot": True}
    match = Match(game, players, **options, crosses=crosses and game == "scrabble")
    while match.state.phase is not Phase.OVER:
        match.now += chance.choice([1, 2, 5.5, 5.5, 5.5, 5.5, 70])
        try:
            _random_event(match, chance)
        except RefusalError:
            continue
        yield match


def _random_event(match, chance):
    state, roll = match.state, chance.random()
    if roll < 0.05:
        match.add("undo")
    elif state.phase is Phase.DECISION or (roll < 0.1 and state.last and state.last.challenged):
        word = chance.choice(state.sheet[state.last.row].findings).word
        match.add("decide", word=word, valid=chance.random() < 0.5)
    elif roll < 0.3:
        options = ["valid", "valid", "invalid", "unknown"]
        words = challengeable_words(state)
        match.challenge(roll < 0.2, **{word: chance.choice(options) for word in words})
    elif state.phase is Phase.ENDING:
        _random_ending(match, chance)
    else:
        _random_turn(match, chance)


def _random_ending(match, chance):
    state = match.state
    if state.settings.dealt:
        match.add("end")
    else:
        supply = inferred_leftovers(state) or list(unseen(state.settings, state.board).elements())
        match.add("leftovers", tiles=chance.sample(supply, len(match.rack)))


def _random_turn(match, chance):
    state, roll = match.state, chance.random()
    if state.clock.expired(match.now):
        match.add("timeout")
    elif roll < 0.06:
        match.add(chance.choice(["pause", "resume", "announce"]))
    elif roll < 0.14:
        pieces = chance.sample(match.rack, chance.randint(1, len(match.rack)))
        match.add(
            "exchange", **{"tiles": pieces} if state.settings.dealt else {"count": len(pieces)}
        )
    elif roll < 0.145:
        match.add("end")
    elif roll > 0.22 and (tiles := random_tiles(state, chance)):
        match.add("play", tiles=tiles)
    else:
        match.add("pass")
