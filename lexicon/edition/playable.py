"""Counts from the stored verdicts, which take no look-up of any form."""

from collections import Counter
from collections.abc import Iterable

from lexicon.edition.layout import INDEXED_LENGTH, IS_SHORT, column_of
from lexicon.edition.reader import Edition

LONGER = INDEXED_LENGTH + 1  # stands for all lengths from it on


def outcomes_by_length(edition: Edition) -> Counter[tuple[int, int]]:
    """How many forms of each length point to each row of `verdicts`."""
    counts = Counter({(LONGER, row): forms for row, forms in edition.outcome_counts().items()})
    sql = f"SELECT length, verdicts, count(*) FROM forms WHERE {IS_SHORT} GROUP BY 1, 2"
    for length, row, forms in edition.query(sql):
        counts[length, row] = forms
        counts[LONGER, row] -= forms
    return counts


def unknown_forms(edition: Edition, ruleset: str, lengths: range) -> list[str]:
    """Those of these indexed lengths that are stored as `unknown` under a built-in ruleset."""
    rows = edition.query(
        f"""SELECT form FROM forms WHERE length BETWEEN ? AND ? AND {IS_SHORT}
        AND verdicts IN (SELECT id FROM verdicts WHERE {column_of(ruleset)} = 'unknown')""",
        lengths[0],
        lengths[-1],
    )
    return [form for (form,) in rows]


def families_by_playable_forms(edition: Edition, rulesets: Iterable[str]) -> list[str]:
    """The well-founded families that have a valid form, by how many short ones they have."""
    is_valid = " OR ".join(f"{column_of(ruleset)} = 'valid'" for ruleset in rulesets)
    rows = edition.query(
        f"""WITH founded AS MATERIALIZED (
            SELECT id, iif(base = '', lemma, base) AS family, traits, pattern, length(stem) AS stem
            FROM lexemes WHERE traits IN (
                SELECT traits FROM judgements
                WHERE verdicts IN (SELECT id FROM verdicts WHERE {is_valid}))
        ), shapes AS MATERIALIZED (
            SELECT traits, pattern, stem,
                sum(length(prefix) + stem + length(ending) <= {INDEXED_LENGTH}) AS short
            FROM (SELECT DISTINCT traits, pattern, stem FROM founded)
            CROSS JOIN slots USING (pattern) CROSS JOIN judgements USING (traits, feature_set)
            WHERE +verdicts IN (SELECT id FROM verdicts WHERE {is_valid}) GROUP BY 1, 2, 3
        ) SELECT family FROM founded JOIN shapes USING (traits, pattern, stem)
        GROUP BY family ORDER BY sum(short) DESC, length(family), min(id)"""
    )
    return [family for (family,) in rows]
