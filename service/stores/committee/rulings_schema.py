"""The formats of rulings.db."""

_FIRST = """
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY,
    ruleset TEXT NOT NULL,
    scope TEXT NOT NULL CHECK (scope IN ('form', 'headword')),
    word TEXT NOT NULL,
    decision TEXT NOT NULL CHECK (decision IN ('admit', 'ban')),
    reason TEXT NOT NULL,
    member TEXT NOT NULL,
    made_at TEXT NOT NULL,
    word_class TEXT NOT NULL,
    gender TEXT NOT NULL,
    revoked_at TEXT NOT NULL,
    revoked_by TEXT NOT NULL,
    revocation_reason TEXT NOT NULL
);
CREATE INDEX rulings_by_word ON rulings (word, ruleset);
CREATE TRIGGER rulings_are_never_erased BEFORE DELETE ON rulings
BEGIN SELECT RAISE(ABORT, 'a ruling is revoked, never erased'); END;

CREATE TABLE proposals (
    id INTEGER PRIMARY KEY,
    ruleset TEXT NOT NULL,
    word TEXT NOT NULL,
    decision TEXT NOT NULL CHECK (decision IN ('admit', 'ban')),
    reason TEXT NOT NULL,
    proposer TEXT NOT NULL,
    proposed_at TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'waiting' CHECK (status IN ('waiting', 'accepted', 'declined')),
    settled_at TEXT NOT NULL DEFAULT '',
    settled_by TEXT NOT NULL DEFAULT '',
    answer TEXT NOT NULL DEFAULT '',
    ruling INTEGER REFERENCES rulings (id)
);
CREATE INDEX proposals_by_status ON proposals (status, word);
"""

# Rulings count in the order of their dates, as in the first format. One that was made while the
# clock stood behind an earlier ruling counts from that ruling's date, and so comes after it.
# The version is random, so that a file put back from a backup is never taken for a later one.
_SECOND = """
CREATE TABLE late_rulings (id INTEGER PRIMARY KEY REFERENCES rulings, counts_from TEXT NOT NULL);
CREATE INDEX rulings_by_date ON rulings (made_at);
CREATE VIEW ordered_rulings AS
SELECT rulings.*, coalesce(counts_from, made_at) AS place
FROM rulings LEFT JOIN late_rulings USING (id);

CREATE TABLE version (token TEXT NOT NULL);
INSERT INTO version SELECT CASE count(*) WHEN 0 THEN '' ELSE hex(randomblob(8)) END FROM rulings;
CREATE TRIGGER ruling_made AFTER INSERT ON rulings
BEGIN UPDATE version SET token = hex(randomblob(8)); END;
CREATE TRIGGER ruling_revoked AFTER UPDATE ON rulings
BEGIN UPDATE version SET token = hex(randomblob(8)); END;
"""

# Rulings from a season's package count in its order, and before all that were made here: their
# place sorts before any date.
_THIRD = """
CREATE TABLE season_imports (
    id INTEGER PRIMARY KEY,
    ruleset TEXT NOT NULL,
    made_at TEXT NOT NULL,
    imported_at TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    files TEXT NOT NULL,
    token TEXT NOT NULL
);
CREATE TABLE packaged_rulings (id INTEGER PRIMARY KEY REFERENCES rulings, position TEXT NOT NULL);
DROP VIEW ordered_rulings;
CREATE VIEW ordered_rulings AS
SELECT rulings.*, coalesce(position, counts_from, made_at) AS place
FROM rulings LEFT JOIN late_rulings USING (id) LEFT JOIN packaged_rulings USING (id);
"""

MIGRATIONS = (_FIRST, _SECOND, _THIRD)
