"""The mirror's tables, and the views that the committee sees. docs/browser.md describes these."""

from collections.abc import Sequence

from lexicon.edition import views
from lexicon.edition.layout import IS_SHORT
from service.committee.tables.columns import WHOLE_FORM, quoted_columns

RULED = """id ruleset scope word decision reason member made_at word_class gender revoked_at
    revoked_by revocation_reason""".split()  # noqa: SIM905

MIRROR = f"""
CREATE TABLE ruled (id INTEGER PRIMARY KEY, {", ".join(RULED[1:])});
CREATE INDEX ruled_by_word ON ruled (word);
CREATE TABLE imported (id INTEGER PRIMARY KEY, name, ruleset, shortest INTEGER, longest INTEGER,
    words INTEGER, imported_at);
CREATE TABLE logged (id INTEGER PRIMARY KEY, play INTEGER, made_at, origin, word, ruleset, verdict,
    rule, basis, edition);
CREATE INDEX logged_by_word ON logged (word, ruleset, verdict);
CREATE TABLE reported (id INTEGER PRIMARY KEY, run INTEGER, word, ruleset, before, after, rule,
    headword, entry, url, UNIQUE (run, word, ruleset) ON CONFLICT REPLACE);
"""

# A cast gives a computed column a type, without which a filter's "3" would not equal 3.
_CHALLENGED = """
    SELECT w.word COLLATE czech AS word, w.ruleset, w.challenges, w.times_unknown, last.verdict,
        last.made_at AS last_challenged, CAST(coalesce(ruling_on(w.word, w.ruleset), (
            SELECT max(id) FROM ruled
            WHERE word = w.word AND ruleset = w.ruleset AND revoked_at = ''
        )) AS INTEGER) AS ruling
    FROM (
        SELECT word, ruleset, CAST(count(*) AS INTEGER) AS challenges,
            CAST(sum(verdict = 'unknown') AS INTEGER) AS times_unknown, max(id) AS latest
        FROM logged GROUP BY word, ruleset
    ) AS w CROSS JOIN logged AS last ON last.id = w.latest"""

_RECORDS = {
    "headwords": views.HEADWORDS,
    "sources": views.SOURCES,
    "rulings": """
        SELECT id AS ruling, word COLLATE czech AS word, scope, decision, ruleset,
            iif(revoked_at = '', 'in-force', 'revoked') AS state, reason,
            member COLLATE czech AS member, made_at, word_class, gender,
            revoked_at, revoked_by, revocation_reason
        FROM ruled""",
    "lists": """
        SELECT id, name AS list, ruleset, shortest, longest, words, imported_at FROM imported""",
    "challenges": "SELECT * FROM logged",
    "changed_verdicts": """
        SELECT id AS change, run, word, ruleset, before AS verdict_before, after AS verdict,
            rule, headword, entry, url
        FROM reported""",
    "challenged_words": _CHALLENGED,
    "unknown_words": f"SELECT * FROM ({_CHALLENGED}) WHERE times_unknown > 0",
}

_LETTERS = "CAST(length(replace(form, 'ch', 'c')) AS INTEGER)"
_SHORT = f"{IS_SHORT} AND length <= 6 AND (length <= 3 OR form GLOB '*ch*' AND {_LETTERS} <= 3)"


def definitions(columns: Sequence[str]) -> dict[str, str]:
    """The views. Without the rulesets' columns, only those that need no verdicts."""
    if not columns:
        return _RECORDS
    outcomes = quoted_columns(columns)
    # SQLite tests a subquery last, so only the rows that the other filters leave are judged.
    judged = ", ".join(
        f"(SELECT judged({n}, '{field}', {views.READING})) AS [{column}{part}]"
        for n, column in enumerate(columns)
        for field, part in (("form", WHOLE_FORM), ("verdict", ""), ("rule", "_rule"))
    )
    return _RECORDS | {
        "forms": views.forms(outcomes),
        "readings": views.readings(judged),
        "headword_forms": views.headword_forms(judged),
        "short_words": f"""
            SELECT form COLLATE czech AS form, {_LETTERS} AS letters, length, headwords, {outcomes}
            FROM ({views.forms(outcomes, _SHORT)}) ORDER BY id""",
        "rules": "SELECT * FROM clauses",
        "disagreements": """
            SELECT id, form AS word, list, ruleset, disagreement, rule
            FROM amended CROSS JOIN disagreeing USING (outcome)""",
    }
