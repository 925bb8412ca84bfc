"""The tables of dictionaries.db. Every check opens it, so this module imports little."""

from pathlib import Path

from service.stores.store import Store

_MIGRATIONS = (
    """
    CREATE TABLE pages (
        id INTEGER PRIMARY KEY,
        site TEXT NOT NULL,
        query TEXT NOT NULL,      -- what was asked
        own_query TEXT,           -- what opens the same page
        kind TEXT,
        links TEXT,               -- JSON: the queries for the rest of the answer
        parser TEXT,              -- the parser that kind, links and words come from
        trusted INTEGER NOT NULL, -- the site had passed its self-test
        stamp INTEGER NOT NULL,   -- nanoseconds since 1970
        content BLOB NOT NULL,    -- as it came, packed with zlib
        UNIQUE (site, query)
    );
    CREATE INDEX pages_by_own_query ON pages (site, own_query);
    CREATE INDEX pages_by_parser ON pages (parser);

    CREATE TABLE words (
        word TEXT NOT NULL,
        page INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
        listing TEXT              -- JSON, or NULL if the page only names the word
    );
    CREATE INDEX words_by_word ON words (word);
    CREATE INDEX words_by_page ON words (page);

    CREATE TABLE lookups (
        word TEXT NOT NULL,
        site TEXT NOT NULL,
        state TEXT NOT NULL,
        stamp INTEGER NOT NULL,
        PRIMARY KEY (word, site)
    ) WITHOUT ROWID;

    CREATE TABLE self_tests (
        site TEXT NOT NULL,
        base_url TEXT NOT NULL,
        passed INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        wording TEXT NOT NULL,
        PRIMARY KEY (site, base_url)
    );

    -- When we last learnt something of each word.
    CREATE TABLE changes (word TEXT PRIMARY KEY, stamp INTEGER NOT NULL) WITHOUT ROWID;
    CREATE INDEX changes_by_stamp ON changes (stamp);

    CREATE TABLE clock (stamp INTEGER NOT NULL);
    INSERT INTO clock VALUES (0)
    """,
    """
    ALTER TABLE pages ADD COLUMN pasted_by TEXT;  -- then the content is an entry's plain text
    ALTER TABLE pages ADD COLUMN pasted_at TEXT;
    CREATE INDEX pasted_pages ON pages (stamp) WHERE pasted_by IS NOT NULL;
    ALTER TABLE words ADD COLUMN definition TEXT NOT NULL DEFAULT '';

    CREATE TABLE runs (
        id INTEGER PRIMARY KEY,
        site TEXT NOT NULL,
        member TEXT NOT NULL,
        started_at TEXT NOT NULL,
        stop_at TEXT NOT NULL,
        most INTEGER,
        state TEXT NOT NULL DEFAULT 'running',
        trouble TEXT NOT NULL DEFAULT '',
        total INTEGER NOT NULL DEFAULT 0,
        found INTEGER NOT NULL DEFAULT 0,
        missing INTEGER NOT NULL DEFAULT 0,
        failed INTEGER NOT NULL DEFAULT 0,
        requests INTEGER NOT NULL DEFAULT 0
    );
    CREATE TABLE changed_verdicts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        run INTEGER NOT NULL REFERENCES runs,
        word TEXT NOT NULL,
        ruleset TEXT NOT NULL,
        before TEXT NOT NULL,
        after TEXT NOT NULL,
        rule TEXT NOT NULL,
        headword TEXT NOT NULL,
        entry TEXT NOT NULL,
        url TEXT NOT NULL,
        UNIQUE (run, word, ruleset)
    )
    """,
)


# Pages that another parser than ?1 has read.
OUTDATED = "SELECT id, site, query FROM pages WHERE parser < ?1 OR parser > ?1 LIMIT ?2"


def open_store(home: Path) -> Store:
    return Store(home / "dictionaries.db", _MIGRATIONS)
