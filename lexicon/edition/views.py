"""Queries for a connection that has the edition attached under the name `edition`."""

HEADWORDS = """
    SELECT l.id, lemma AS headword, word_class, gender, derivation, base AS derived_from,
        labels, sources, strength
    FROM edition.lexemes AS l CROSS JOIN edition.traits AS t ON t.id = l.traits"""

SOURCES = """
    SELECT title AS source, makers, licence, url, version, rejected AS rejected_rows
    FROM edition.sources"""

_LEMMAS = """(SELECT group_concat(lemma, ', ') FROM (
    SELECT DISTINCT lemma FROM edition.readings AS r
    CROSS JOIN edition.lexemes AS l ON l.id = r.lexeme WHERE r.form = f.form
)) AS headwords"""


def forms(columns: str) -> str:
    """Every form with these columns of the table `outcomes`. A row of `amended` overrides it."""
    # SQLite merges the halves in the order of `id`, without sorting, only while each is a
    # plain join and their columns have the same types.
    return f"""
        SELECT f.id, form, length, {_LEMMAS}, {columns}, f.verdicts AS outcome
        FROM edition.forms AS f CROSS JOIN outcomes AS o ON o.id = f.verdicts
        WHERE NOT EXISTS (SELECT 1 FROM amended WHERE amended.id = f.id)
        UNION ALL
        SELECT f.id, form, length, {_LEMMAS}, {columns}, outcome
        FROM amended AS f CROSS JOIN outcomes AS o ON o.id = f.outcome"""
