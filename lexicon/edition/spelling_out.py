"""Which lexemes are spelled out: all but the doubtful ones that no ruleset is likely to admit.

It works on the writer's temporary table `shapes`, which has each pair of traits and pattern once.
"""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from lexicon.edition.layout import FORM, UNSPELLED_STEM
from lexicon.edition.lexeme_file import Profile
from lexicon.edition.verdicts import Kind

_LEXEMES = "lexemes CROSS JOIN shapes USING (traits, pattern)"
_IS_UNSPELLED = f"unlikely AND length(stem) >= {UNSPELLED_STEM}"


def choose(
    db: sqlite3.Connection, profiles: Mapping[Kind, Profile], may_admit: Callable[[Profile], bool]
) -> None:
    """Put the lexemes that are to be spelled out into the temporary table `spelled`."""
    doubtful = {n for (n,) in db.execute("SELECT id FROM traits WHERE strength = 'doubtful'")}
    tags_of = defaultdict(list)
    for pattern, tags in db.execute("SELECT pattern, feature_set FROM slots"):
        tags_of[pattern].append(tags)
    unlikely = [
        (traits, pattern)
        for traits, pattern in db.execute("SELECT traits, pattern FROM shapes")
        if traits in doubtful and not any(may_admit(profiles[traits, n]) for n in tags_of[pattern])
    ]
    db.executemany("UPDATE shapes SET unlikely = 1 WHERE traits = ? AND pattern = ?", unlikely)
    db.execute(
        "CREATE TEMP TABLE spelled AS"
        f" SELECT id, stem, traits, pattern FROM {_LEXEMES} WHERE NOT ({_IS_UNSPELLED})"
    )


def add_unspelled(db: sqlite3.Connection) -> dict[str, int]:
    """Gives the prefixes that their forms have, each with the length of its longest ending."""
    db.execute(
        f"INSERT INTO unspelled SELECT stem, id FROM {_LEXEMES} WHERE {_IS_UNSPELLED} ORDER BY 1, 2"
    )
    affixes = db.execute(
        "SELECT prefix, max(length(ending)) FROM slots"
        " WHERE pattern IN (SELECT pattern FROM shapes WHERE unlikely) GROUP BY 1"
    )
    return dict(affixes)


def add_shared_readings(db: sqlite3.Connection, prefixes: Iterable[str]) -> None:
    """Give the forms in `readings` their unspelled lexemes too, and keep those rows in `shared`."""
    db.execute("CREATE TEMP TABLE shared (form TEXT, lexeme INTEGER, feature_set INTEGER)")
    for prefix in prefixes:
        # Few stems begin any spelled-out form, and only those need their forms tried.
        db.execute(
            f"""INSERT INTO shared SELECT {FORM}, l.id, s.feature_set FROM unspelled AS u
            CROSS JOIN lexemes AS l ON l.id = u.lexeme
            CROSS JOIN slots AS s ON s.pattern = l.pattern AND s.prefix = ?1
            WHERE EXISTS (SELECT 1 FROM readings
                WHERE form BETWEEN ?1 || u.stem AND ?1 || u.stem || char(1114111))
            AND EXISTS (SELECT 1 FROM readings WHERE form = {FORM})""",
            (prefix,),
        )
    db.execute("INSERT OR IGNORE INTO readings SELECT * FROM shared")
