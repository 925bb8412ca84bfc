"""Counting an edition's forms by profile, without spelling out the millions of them."""

from collections import Counter
from collections.abc import Collection

from lexicon.edition.layout import FORM, INDEXED_LENGTH, IS_SHORT, SPELLED_OUT
from lexicon.edition.lexeme_file import Profile, as_json
from lexicon.edition.reader import Edition

OTHER_LENGTH = 999


def readings_by_profile(edition: Edition, lengths: Collection[int]) -> Counter[tuple[Profile, int]]:
    """With their length if it is one of these, and else OTHER_LENGTH."""
    length = "length(prefix) + stem + length(ending)"
    rows = edition.query(
        f"""SELECT traits, feature_set, sum(lexemes), CASE
            WHEN {length} IN (SELECT value FROM json_each(?1)) THEN {length} ELSE ?2 END AS length
        FROM (
            SELECT traits, pattern, min(length(stem), ?3) AS stem, count(*) AS lexemes
            FROM lexemes GROUP BY 1, 2, 3
        ) CROSS JOIN slots USING (pattern) GROUP BY 1, 2, 4""",
        as_json(lengths),
        OTHER_LENGTH,
        max(lengths, default=-1) + 1,
    )
    return Counter({(edition.profile(*ids), length): count for *ids, count, length in rows})


def shared_forms(edition: Edition) -> list[str]:
    """Those that several lexemes have."""
    rows = edition.query("SELECT form FROM readings GROUP BY form HAVING count(*) > 1")
    return [form for (form,) in rows]


def oddly_spelt_forms(edition: Edition, letters: Collection[str], shorter_than: int) -> list[str]:
    """Those that are short, or have other letters than these."""
    indexed = f"AND {IS_SHORT}" * (shorter_than <= INDEXED_LENGTH + 1)
    rows = edition.query(
        f"""SELECT form FROM forms WHERE length < ?1 {indexed}
        UNION ALL SELECT {FORM} FROM {SPELLED_OUT} WHERE l.stem GLOB ?2
        UNION ALL SELECT {FORM} FROM {SPELLED_OUT} WHERE l.pattern IN (
            SELECT pattern FROM slots WHERE prefix || ending GLOB ?2)""",
        shorter_than,
        f"*[^{''.join(letters)}]*",
    )
    return [form for (form,) in rows]
