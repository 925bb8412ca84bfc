"""Queries for a connection that has the edition attached under the name `edition`."""

from lexicon.edition.layout import FORM, IS_SHORT

HEADWORDS = """
    SELECT l.id, lemma AS headword, word_class, gender, derivation, base AS derived_from,
        labels, sources, strength
    FROM edition.lexemes AS l CROSS JOIN edition.traits AS t ON t.id = l.traits"""

SOURCES = """
    SELECT title AS source, makers, licence, url, version, rejected AS rejected_rows
    FROM edition.sources"""

# What a function needs to know of a row of `readings`.
READING = "r.form, l.lemma, l.base, l.traits, r.feature_set, g.position"

_LEMMAS = """(SELECT group_concat(lemma, ', ') FROM (
    SELECT DISTINCT lemma FROM edition.readings AS r
    CROSS JOIN edition.lexemes AS l ON l.id = r.lexeme WHERE r.form = f.form
)) AS headwords"""


def forms(columns: str, where: str = "1") -> str:
    """Every form with these columns of the table `outcomes`. A row of `amended` overrides it."""
    # SQLite merges the halves in the order of `id`, without sorting, only while each is a
    # plain join and their columns have the same types.
    return f"""
        SELECT f.id, form, length, {_LEMMAS}, {columns}, f.verdicts AS outcome
        FROM edition.forms AS f CROSS JOIN outcomes AS o ON o.id = f.verdicts
        WHERE {where} AND NOT EXISTS (SELECT 1 FROM amended WHERE amended.id = f.id)
        UNION ALL
        SELECT f.id, form, length, {_LEMMAS}, {columns}, outcome
        FROM amended AS f CROSS JOIN outcomes AS o ON o.id = f.outcome WHERE {where}"""


def readings(columns: str) -> str:
    """A row for each thing that a spelled-out form can be. It needs the table `tags`."""
    rows = "edition.readings AS r JOIN edition.lexemes AS l ON l.id = r.lexeme"
    return _readings(columns, rows, "r.lexeme")


def headword_forms(columns: str) -> str:
    """The same rows for every lexeme, spelled out or not. It is quick only by headword."""
    rows = "edition.lexemes AS l CROSS JOIN edition.slots AS r ON r.pattern = l.pattern"
    return _readings(columns, rows, "l.id").replace("r.form", "(r.prefix || l.stem || r.ending)")


def _readings(columns: str, source: str, lexeme: str) -> str:
    return f"""
        SELECT r.form AS form, l.lemma AS headword, reading_cs, reading_en, {columns},
            CAST(length(r.form) AS INTEGER) AS length,
            g.word_class, g.gender, number, grammatical_case, person,
            degree, verb_form, negated, clipping, derivation, base AS derived_from,
            trim(t.labels || ', ' || g.labels, ', ') AS labels, sources,
            CAST(length(sources) - length(replace(sources, ',', '')) + 1 AS INTEGER)
                AS source_count,
            max(t.strength, g.strength) AS strength, -- the weaker is later in the alphabet
            {lexeme} AS headword_id, g.position
        FROM {source}
        CROSS JOIN edition.traits AS t ON t.id = l.traits
        CROSS JOIN tags AS g ON g.feature_set = r.feature_set"""


def forms_of_length(parameter: str) -> str:
    """Found by the index, so it gives only short ones."""
    return f"SELECT form FROM edition.forms WHERE length = :{parameter} AND {IS_SHORT}"


def forms_of(column: str, parameter: str) -> str:
    """The forms of the lexemes with this `headword` or `headword_id`, found by their slots."""
    own = {"headword": "lemma", "headword_id": "id"}[column]
    return f"""SELECT {FORM} FROM edition.lexemes AS l
        CROSS JOIN edition.slots AS s ON s.pattern = l.pattern WHERE l.{own} = :{parameter}"""
