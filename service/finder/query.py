"""What a user asks the finder, checked and counted in the game's tiles."""

import re
import sys
from typing import Literal, NamedTuple, get_args

from lexicon.alphabet import normalise
from lexicon.features import WordClass
from lexicon.search.matching import ANY_RUN, ANY_TILE, Rack
from lexicon.support.errors import SlovoError
from lexicon.support.fields import checked_choice, parse_lengths, quoted
from lexicon.support.messages import Message
from rules.tiles import TileSet

Order = Literal["czech", "length", "points", "probability"]

MAX_TILES = 40
ENDLESS = sys.maxsize
_GAPS = re.compile(r"[\s,]+")
_BLANKS = str.maketrans("_.", ANY_TILE * 2)  # a shell leaves these alone


class Query(NamedTuple):
    """Every field narrows the search. An empty one does not."""

    anagram: str = ""
    rack: str = ""
    pattern: str = ""
    length: str = ""
    word_class: str = ""
    front_hook: str = ""
    back_hook: str = ""
    order: str = "czech"
    common: bool = False  # only the words that a pupil knows

    @property
    def is_empty(self) -> bool:
        shape = self.anagram + self.rack + self.pattern + self.length
        return not (shape + self.word_class + self.front_hook + self.back_hook).strip()


class Search(NamedTuple):
    """A query that has been understood."""

    anagram: Rack | None  # all its tiles are used
    rack: Rack | None  # no other tiles are used
    pattern: list[str]
    lengths: range  # in tiles
    most_letters: int  # of any match, with CH as two
    word_class: WordClass | None
    front_hooks: list[str]
    back_hooks: list[str]
    order: Order
    scoring: Rack | None  # the tiles in hand, if the words are laid from them alone
    common: bool


def understand(query: Query, tile_set: TileSet) -> Search:
    if query.is_empty:
        raise SlovoError("find.no_question")
    anagram = _tiles(query.anagram, "anagram", tile_set, runs=True)
    rack = _tiles(query.rack, "from", tile_set)
    pattern = _tiles(query.pattern, "pattern", tile_set, runs=True)
    asked = parse_lengths(query.length) if query.length.strip() else range(1, ENDLESS)
    shortest, longest, most_letters = asked[0], asked[-1], ENDLESS
    for whole in (anagram, pattern):
        shortest = max(shortest, len(whole) - whole.count(ANY_RUN))
    for bound in (anagram, pattern, rack):
        if bound and ANY_RUN not in bound:
            longest = min(longest, len(bound))
            most_letters = min(most_letters, len(bound) + bound.count("ch") + bound.count(ANY_TILE))
    in_hand = anagram if anagram and ANY_RUN not in anagram and not rack else rack
    return Search(
        Rack.of(anagram) if anagram else None,
        Rack.of(rack) if rack else None,
        pattern,
        range(shortest, longest + 1),
        min(most_letters, longest * (2 if "ch" in tile_set.points else 1)),
        _word_class(query.word_class.strip().lower()),
        _tiles(query.front_hook, "front_hook", tile_set),
        _tiles(query.back_hook, "back_hook", tile_set),
        checked_choice(query.order or "czech", "order", get_args(Order)),
        Rack.of(in_hand) if in_hand else None,
        query.common,
    )


def _word_class(typed: str) -> WordClass | None:
    classes: tuple[WordClass, ...] = get_args(WordClass)
    return checked_choice(typed, "word_class", classes) if typed else None


def _tiles(typed: str, name: str, tile_set: TileSet, *, runs: bool = False) -> list[str]:
    """A space or a comma only sets tiles apart, so `c h` is two where `ch` is one."""
    field = Message(f"find.{name}")
    groups = _GAPS.split(normalise(typed).translate(_BLANKS))
    tiles = [tile for group in groups for tile in tile_set.split(group)]
    if len(tiles) > MAX_TILES:
        raise SlovoError("find.too_long", field=field, limit=MAX_TILES)
    for tile in tiles:
        if tile == ANY_RUN and not runs:
            raise SlovoError("find.no_runs", field=field)
        if not tile.isalpha() and tile not in (ANY_TILE, ANY_RUN):
            raise SlovoError("find.bad_tile", field=field, tile=quoted(tile), typed=quoted(typed))
    return tiles
