"""Gathering a season from a home: the ruleset, what it extends, its rulings, board and tiles."""

from itertools import chain, count
from pathlib import Path

import tomli_w

from lexicon.support.fields import timestamp
from lexicon.support.settings import read_toml
from rules.games.board.settings import GAMES, STANDARD_BOARD, description
from rules.tiles import TILE_SETS, content_of, load_tile_set
from rules.words import BUILT_IN, Ruleset, load_ruleset
from rules.words.fingerprint import code_of
from rules.words.lists import covering, narrower_than
from rules.words.rulings import Ruling
from service.committee.season.package import ExpectedList, Package, Source
from service.judge import Judge
from service.stores.committee.ruleset_versions import files_of
from service.stores.committee.rulings import Rulings
from service.stores.games.boards import Boards
from service.stores.host.defaults import Defaults
from service.stores.named_files import is_file_name, kept_name
from service.stores.sources.lists import ClosedLists


def gather(judge: Judge, rules: str | Path, board: str = "") -> Package:
    """With no `board`, it takes the one of `usual_board`."""
    home, ruleset = judge.home, judge.ruleset(rules)
    paths = files_of(home, rules)
    ids = [judge.ruleset(path).id for path in paths]
    names = _file_names(paths, ids)
    boards = Boards(home)
    board = boards.known(board) if board else usual_board(home, ruleset)
    files = _ruleset_files(home, paths, ids, names)
    if board != STANDARD_BOARD:
        lines = boards.load(board).lines()
        board = _free_name([board, kept_name(board), "deska"], [STANDARD_BOARD])
        files[f"boards/{board}.txt"] = "\n".join([*lines, ""])
    return Package(
        names[0] if names else ruleset.id,
        timestamp(),
        judge.decider(ruleset).fingerprint,
        board,
        files,
        _rulings(home, ruleset, {*ids, *BUILT_IN}),
        lists_used(home, ruleset),
        *words_used(judge),
    )


def usual_board(home: Path, ruleset: Ruleset) -> str:
    """The board named after the ruleset, or else the one that its game starts with."""
    boards = Boards(home)
    if ruleset.id in boards.own():
        return ruleset.id
    for game in GAMES:
        own = description(game)["ruleset"]
        if own and load_ruleset(own).rulebook == ruleset.rulebook:
            chosen = Defaults(home).board(game)
            return chosen if chosen in boards.names() else boards.default(game)
    return STANDARD_BOARD


def lists_used(home: Path, ruleset: Ruleset) -> list[ExpectedList]:
    """For each length, the list that decides it, or else the one that is evidence."""
    owners = ruleset.other_list, *narrower_than(ruleset.lineage), *ruleset.lineage
    used = covering(ClosedLists(home).all(), owners)
    return [
        ExpectedList(c.name, c.ruleset, length, c.shortest, c.longest, c.word_count, c.checksum)
        for length, c in sorted(used.items())
    ]


def words_used(judge: Judge) -> tuple[list[Source], str, bool]:
    """The open data, a code for all the words, and whether fetched pages are among them."""
    lexicon = judge.lexicon
    rows = lexicon.edition.sources()
    sources = [Source(*(row[name] or "" for name in Source._fields)) for row in rows]
    return sources, code_of(lexicon.content()), lexicon.stamp > 0


def _ruleset_files(
    home: Path, paths: list[Path], ids: list[str], names: list[str]
) -> dict[str, str]:
    """Side by side, wherever they lie here, and without their comments."""
    files = {}
    for place, path in enumerate(paths):
        document = read_toml(path)
        if names[place] != path.stem:
            document["id"] = ids[place]
        if parents := names[place + 1 :]:
            document["extends"] = f"{parents[0]}.toml"
        if (name := document.get("tiles", TILE_SETS[0])) not in TILE_SETS:
            tiles = load_tile_set(name, home / "tiles")
            document["tiles"] = _free_name([name, "kameny"], [*TILE_SETS])
            files[f"tiles/{document['tiles']}.toml"] = tomli_w.dumps(content_of(tiles))
        files[f"rulesets/{names[place]}.toml"] = tomli_w.dumps(document)
    return files


def _file_names(paths: list[Path], ids: list[str]) -> list[str]:
    names: list[str] = []
    for path, own_id in zip(paths, ids, strict=True):
        names.append(_free_name([path.stem, own_id, "pravidla"], [*BUILT_IN, *names]))
    return names


def _free_name(wanted: list[str], taken: list[str]) -> str:
    """The first that any system can give a file."""
    numbered = (f"{wanted[-1]}-{number}" for number in count(2))
    names = filter(is_file_name, chain(wanted, numbered))
    return next(name for name in names if name.lower() not in map(str.lower, taken))


def _rulings(home: Path, ruleset: Ruleset, ids: set[str]) -> list[Ruling]:
    """Those stored under a copied file's former name travel under the id that follows it."""
    rulings, lineage = Rulings(home), ruleset.lineage
    return [
        ruling._replace(id=0, ruleset=next(later for later in lineage[place:] if later in ids))
        for place, name in enumerate(lineage)
        for ruling in rulings.history(name)
    ]
