"""The mirror's tables, and the views that the committee sees. docs/browser.md describes these."""

from lexicon.edition import views
from lexicon.edition.layout import column_of
from rules.words import STORED

OUTCOME_COLUMNS = [column_of(name) + part for name in STORED for part in ("", "_rule", "_basis")]
_OUTCOMES = ", ".join(OUTCOME_COLUMNS)

MIRROR = f"""
CREATE TABLE outcomes (id INTEGER PRIMARY KEY, {_OUTCOMES}, forms INTEGER);
CREATE TABLE amended (
    form TEXT UNIQUE, id INTEGER, length INTEGER, outcome INTEGER,
    stored INTEGER, -- the edition's outcome, if it has the form
    gap INTEGER -- otherwise the id of the edition's form before it
);
CREATE INDEX amended_in_order ON amended (id);
CREATE INDEX amended_in_gaps ON amended (gap) WHERE gap IS NOT NULL;
CREATE TABLE disagreeing (
    id TEXT PRIMARY KEY, word TEXT, list INTEGER, ruleset TEXT, disagreement TEXT, rule TEXT
) WITHOUT ROWID;
CREATE TABLE clauses (ruleset, rule, clause, effect, explanation_cs, explanation_en,
    valid INTEGER, invalid INTEGER, unknown INTEGER);
CREATE TABLE ruled (id INTEGER PRIMARY KEY, ruleset, scope, word, decision, reason, member, made_at,
    word_class, gender, revoked_at, revoked_by, revocation_reason);
CREATE INDEX ruled_by_word ON ruled (word);
CREATE TABLE imported (id INTEGER PRIMARY KEY, name, ruleset, shortest, longest, words,
    imported_at);
CREATE TABLE logged (id INTEGER PRIMARY KEY, play INTEGER, made_at, origin, word, ruleset, verdict,
    rule, basis, edition);
CREATE INDEX logged_by_word ON logged (word, ruleset, verdict);
"""

_CHALLENGED = """
    SELECT w.word COLLATE czech AS word, w.ruleset, w.challenges, w.times_unknown, last.verdict,
        last.made_at AS last_challenged, (
            SELECT max(id) FROM ruled
            WHERE word = w.word AND ruleset = w.ruleset AND revoked_at = ''
        ) AS ruling
    FROM (
        SELECT word, ruleset, count(*) AS challenges, sum(verdict = 'unknown') AS times_unknown,
            max(id) AS latest
        FROM logged GROUP BY word, ruleset
    ) AS w CROSS JOIN logged AS last ON last.id = w.latest"""

VIEWS = {
    "forms": views.forms(_OUTCOMES),
    "headwords": views.HEADWORDS,
    "rules": "SELECT * FROM clauses",
    "sources": views.SOURCES,
    "rulings": """
        SELECT id AS ruling, word COLLATE czech AS word, scope, decision, ruleset,
            iif(revoked_at = '', 'in-force', 'revoked') AS state, reason,
            member COLLATE czech AS member, made_at, word_class, gender,
            revoked_at, revoked_by, revocation_reason
        FROM ruled""",
    "lists": """
        SELECT name AS list, ruleset, shortest, longest, words, imported_at FROM imported""",
    "disagreements": """
        SELECT d.id, word, name AS list, d.ruleset, disagreement, rule
        FROM disagreeing AS d CROSS JOIN imported ON imported.id = d.list""",
    "challenges": "SELECT * FROM logged",
    "challenged_words": _CHALLENGED,
    "unknown_words": f"SELECT * FROM ({_CHALLENGED}) WHERE times_unknown > 0",
}
