"""The committee's rulings, which are revoked and never erased, and the public's proposals."""

import json
import sqlite3
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from lexicon.features import Gender, WordClass
from lexicon.support.errors import SlovoError
from lexicon.support.fields import (
    MAX_NAME,
    MAX_REASON,
    checked_choice,
    checked_text,
    checked_word,
    timestamp,
)
from rules.words.rulings import Decision, Ruling, Scope
from service.stores.committee.rulings_schema import MIGRATIONS
from service.stores.store import Store

Status = Literal["waiting", "accepted", "declined"]

MAX_WAITING = 2000
_MAX_ID = 2**63 - 1
_WORD_CLASSES: tuple[WordClass | Literal[""], ...] = ("", *get_args(WordClass))
_COLUMNS = ", ".join(Ruling._fields)
# Rulings that agree in all these were made together. So that survives an export and an import.
_ACT = "made_at, ruleset, scope, decision, reason, member, word_class, gender"


class Proposal(NamedTuple):
    id: int
    ruleset: str
    word: str
    decision: Decision
    reason: str
    proposer: str
    proposed_at: str
    status: Status
    settled_at: str
    settled_by: str
    answer: str
    ruling: int | None


def draft(
    ruleset: str,
    word: str,
    decision: str,
    *,
    reason: str,
    member: str,
    scope: str = "form",
    word_class: str = "",
    gender: str = "",
) -> Ruling:
    """A checked ruling, dated now, that is not stored yet."""
    word = checked_word(word)
    kind = {"scope": scope, "word_class": word_class, "gender": gender}
    return draft_terms(ruleset, decision, reason=reason, member=member, **kind)._replace(word=word)


def draft_terms(
    ruleset: str,
    decision: str,
    *,
    reason: str,
    member: str,
    scope: str = "form",
    word_class: str = "",
    gender: str = "",
) -> Ruling:
    """A draft with no word yet: what rulings that are made together have in common."""
    ruling = Ruling(
        0,
        checked_text(ruleset, "ruleset", MAX_NAME),
        checked_choice(scope, "scope", get_args(Scope)),
        "",
        checked_choice(decision, "decision", get_args(Decision)),
        checked_text(reason, "reason", MAX_REASON),
        checked_text(member, "member", MAX_NAME),
        timestamp(),
        checked_choice(word_class, "word_class", _WORD_CLASSES),
        checked_choice(gender, "gender", get_args(Gender)),
    )
    if ruling.scope == "form" and (word_class or gender):
        raise SlovoError("committee.form_with_class")
    if gender and word_class not in ("", "noun"):
        raise SlovoError("committee.gender_without_noun")
    return ruling._replace(word_class="noun") if gender else ruling


def insert(connection: sqlite3.Connection, ruling: Ruling, *, dated: bool = True) -> Ruling:
    """Store a draft. One on a form answers the proposals that wait on it, unless it is outranked.

    A `dated` ruling was made elsewhere, and takes its place by its date. Any other is an act in
    this home, and comes after all that are here, whatever the clock says.
    """
    (latest,) = connection.execute("SELECT coalesce(max(made_at), '') FROM rulings").fetchone()
    marks = ", ".join("?" * (len(ruling) - 1))
    cursor = connection.execute(f"INSERT INTO rulings VALUES (NULL, {marks})", ruling[1:])
    stored = ruling._replace(id=cursor.lastrowid or 0)
    if not dated and stored.made_at < latest:
        connection.execute("INSERT INTO late_rulings VALUES (?, ?)", (stored.id, latest))
    if stored.scope == "form" and _last(connection, stored.ruleset, stored.word) == stored:
        _answer_proposals(connection, stored, stored.word)
    return stored


def mark_revoked(connection: sqlite3.Connection, ruling: Ruling) -> None:
    connection.execute(
        "UPDATE rulings SET revoked_at = :revoked_at, revoked_by = :revoked_by,"
        " revocation_reason = :revocation_reason WHERE id = :id",
        ruling._asdict(),
    )


class Rulings:
    """`ruleset` is a ruleset's id throughout. Bad input raises SlovoError and stores nothing."""

    def __init__(self, home: Path) -> None:
        self.store = Store(home / "rulings.db", MIGRATIONS)
        self._version: tuple[object, str] = (None, "")
        self._read: dict[object, dict[tuple[object, ...], Ruling]] = {}

    def version(self) -> str:
        """Differs after a ruling is made or revoked, by any process, and not after a proposal.

        It costs one look at the file's time, unless the file has been written.
        """
        seen, token = self._version
        if (revision := self.store.revision()) != seen:
            with self.store.reading() as connection:
                (token,) = connection.execute("SELECT token FROM version").fetchone()
            self._version = revision, token
        return token

    def in_force(self, ruleset: str) -> list[Ruling]:
        """Where two meet, the later one wins. Only rows that are new to it are read in full."""
        file = self.store.identity()
        earlier = self._read.get((file, ruleset), {})
        with self.store.reading() as connection:
            query = """SELECT id, made_at FROM ordered_rulings
                WHERE ruleset = ? AND revoked_at = '' ORDER BY place, id"""
            keys = list(map(tuple, connection.execute(query, [ruleset])))
            query = "SELECT * FROM rulings WHERE id IN (SELECT value FROM json_each(?))"
            rows = connection.execute(query, [json.dumps([k[0] for k in keys if k not in earlier])])
            known = earlier | {(row["id"], row["made_at"]): Ruling(*row) for row in rows}
        self._read[file, ruleset] = read = {key: known[key] for key in keys}
        return list(read.values())

    def counts(self) -> dict[str, int]:
        """How many are in force, for each ruleset that has any."""
        query = "SELECT ruleset, count(*) FROM rulings WHERE revoked_at = '' GROUP BY ruleset"
        with self.store.reading() as connection:
            return dict(map(tuple, connection.execute(query)))

    def history(self, ruleset: str | None = None) -> list[Ruling]:
        """Revoked rulings too, in the same order."""
        return self._ordered("ruleset = coalesce(?, ruleset)", ruleset)

    def find(self, ruling_id: int) -> Ruling | None:
        return next(iter(self._ordered("id = ?", ruling_id)), None)

    def add(
        self, ruling: Ruling, settles: Collection[str] = (), proposal_id: int | None = None
    ) -> Ruling:
        """Store what `draft` gave. Sent twice in a row, it is stored once.

        `settles` are the forms that a ruling on a headword decides. Their proposals are answered.
        `proposal_id` is the one that it is made for, which must still wait.
        """
        with self.store.writing() as connection:
            stored = _last(connection, ruling.ruleset)
            if not stored or stored._replace(id=0, made_at=ruling.made_at) != ruling:
                if proposal_id is not None:
                    _waiting(connection, proposal_id)
                stored = insert(connection, ruling, dated=False)
            for word in [stored.word] if stored.scope == "form" else settles:
                _answer_proposals(connection, stored, word)
            return stored

    def add_together(
        self, drafts: Sequence[Ruling], settles: Mapping[Ruling, Collection[str]]
    ) -> list[Ruling]:
        """`add` for drafts of the same terms: all of them or none."""
        with self.store.writing() as connection:
            last = _last(connection, drafts[0].ruleset)
            before = _together(connection, last.id) if last else []
            if [one._replace(id=0, made_at=drafts[0].made_at) for one in before] == list(drafts):
                return before
            made = [insert(connection, ruling, dated=False) for ruling in drafts]
            for ruling, stored in zip(drafts, made, strict=True):
                for word in settles.get(ruling, ()):
                    _answer_proposals(connection, stored, word)
            return made

    def together(self, ruling_id: int) -> list[Ruling]:
        """This ruling and those made in the same act, revoked or not."""
        with self.store.reading() as connection:
            return _together(connection, ruling_id)

    def made_together(self, limit: int) -> list[tuple[Ruling, int, int]]:
        """The latest acts on several words: the first ruling, how many, and how many in force."""
        query = f"""SELECT rulings.*, made, standing FROM rulings JOIN (
                SELECT min(id) AS id, count(*) AS made, sum(revoked_at = '') AS standing
                FROM rulings GROUP BY {_ACT} HAVING made > 1
            ) USING (id) ORDER BY made_at DESC, id DESC LIMIT ?"""
        with self.store.reading() as connection:
            rows = connection.execute(query, [limit])
            return [(Ruling(*first), made, standing) for *first, made, standing in rows]

    def revoke(self, ruling_id: int, *, member: str, reason: str = "") -> Ruling:
        return self._revoke(ruling_id, member, reason, together=False)[0]

    def revoke_together(self, ruling_id: int, member: str, reason: str = "") -> list[Ruling]:
        """Those of the act that are still in force."""
        return self._revoke(ruling_id, member, reason, together=True)

    def _revoke(self, ruling_id: int, member: str, reason: str, *, together: bool) -> list[Ruling]:
        member = checked_text(member, "member", MAX_NAME)
        reason = checked_text(reason, "reason", MAX_REASON, required=False)
        now = timestamp()
        with self.store.writing() as connection:
            named = Ruling(*_row(connection, "rulings", ruling_id))
            revoked = [
                ruling._replace(revoked_at=now, revoked_by=member, revocation_reason=reason)
                for ruling in (_together(connection, ruling_id) if together else [named])
                if not ruling.revoked_at
            ]
            if not revoked:
                raise SlovoError("committee.already_revoked", id=ruling_id)
            for ruling in revoked:
                mark_revoked(connection, ruling)
            return revoked

    def propose(
        self,
        ruleset: str,
        word: str,
        decision: str = "admit",
        *,
        reason: str = "",
        proposer: str = "",
    ) -> Proposal:
        """Queue a word for the committee. The same proposal sent twice waits once."""
        fields = (
            checked_text(ruleset, "ruleset", MAX_NAME),
            checked_word(word),
            checked_choice(decision, "decision", get_args(Decision)),
            checked_text(reason, "reason", MAX_REASON, required=False),
            checked_text(proposer, "member", MAX_NAME, required=False),
        )
        columns = "ruleset, word, decision, reason, proposer"
        waiting = "FROM proposals WHERE status = 'waiting'"
        with self.store.writing() as connection:
            same = f"SELECT * {waiting} AND ({columns}) = (?, ?, ?, ?, ?)"
            if row := connection.execute(same, fields).fetchone():
                return Proposal(*row)
            if connection.execute(f"SELECT count(*) {waiting}").fetchone()[0] >= MAX_WAITING:
                raise SlovoError("committee.queue_full", limit=MAX_WAITING)
            connection.execute(
                f"INSERT INTO proposals ({columns}, proposed_at) VALUES (?, ?, ?, ?, ?, ?)",
                (*fields, timestamp()),
            )
            return Proposal(*connection.execute(same, fields).fetchone())

    def queue(self, *, settled_too: bool = False) -> list[Proposal]:
        """The proposals that wait, oldest first."""
        return self._proposals("? OR status = 'waiting' ORDER BY id", settled_too)

    def proposal(self, proposal_id: int) -> Proposal:
        with self.store.reading() as connection:
            return Proposal(*_row(connection, "proposals", proposal_id))

    def settled(self, offset: int, limit: int) -> list[Proposal]:
        """The latest settled first."""
        clauses = "status != 'waiting' ORDER BY settled_at DESC, id DESC LIMIT ? OFFSET ?"
        return self._proposals(clauses, limit, offset)

    def declined_with(self, proposal_id: int) -> list[Proposal]:
        """This proposal and those declined in the same act. Empty unless it is declined so."""
        act = "settled_at, settled_by, answer"
        same = f"({act}) = (SELECT {act} FROM proposals WHERE id = ?)"
        return self._proposals(f"status = 'declined' AND ruling IS NULL AND {same}", proposal_id)

    def decline(self, ids: Collection[int], member: str, reason: str = "") -> list[Proposal]:
        """Close proposals with no ruling: all of them, or none."""
        member = checked_text(member, "member", MAX_NAME)
        reason = checked_text(reason, "reason", MAX_REASON, required=False)
        if not ids:
            raise SlovoError("rulings.none_chosen")
        with self.store.writing() as connection:
            for number in ids:
                _waiting(connection, number)
            return _mark(connection, ids, "declined", timestamp(), member, reason)

    def answer(self, settled: Mapping[int, Ruling]) -> None:
        """Close these proposals, by their ids, with rulings that are stored already."""
        with self.store.writing() as connection:
            for number, ruling in settled.items():
                _answer(connection, ruling, "id = :proposal", proposal=number)

    def reopen(self, ids: Collection[int]) -> list[Proposal]:
        """Undo `decline`. One that a ruling answered stays settled."""
        with self.store.writing() as connection:
            for number in ids:
                if ruling := _row(connection, "proposals", number)["ruling"]:
                    raise SlovoError("rulings.settled_by_ruling", id=number, ruling=ruling)
            return _mark(connection, ids, "waiting", "", "", "")

    def _ordered(self, condition: str, *values: object) -> list[Ruling]:
        query = f"SELECT {_COLUMNS} FROM ordered_rulings WHERE {condition} ORDER BY place, id"
        with self.store.reading() as connection:
            return [Ruling(*row) for row in connection.execute(query, values)]

    def _proposals(self, clauses: str, *values: object) -> list[Proposal]:
        with self.store.reading() as connection:
            rows = connection.execute(f"SELECT * FROM proposals WHERE {clauses}", values)
            return [Proposal(*row) for row in rows]


def _mark(connection: sqlite3.Connection, ids: Collection[int], *state: str) -> list[Proposal]:
    update = """UPDATE proposals SET (status, settled_at, settled_by, answer) = (?, ?, ?, ?)
        WHERE id = ? RETURNING *"""
    rows = (connection.execute(update, (*state, number)).fetchall()[0] for number in sorted({*ids}))
    return [Proposal(*row) for row in rows]


def _last(connection: sqlite3.Connection, ruleset: str, word: str = "") -> Ruling | None:
    """The ruling in force that comes last, of those on this word if one is given."""
    row = connection.execute(
        f"SELECT {_COLUMNS} FROM ordered_rulings WHERE ruleset = :ruleset AND revoked_at = ''"
        f" {'AND word = :word' * bool(word)} ORDER BY place DESC, id DESC LIMIT 1",
        {"ruleset": ruleset, "word": word},
    ).fetchone()
    return Ruling(*row) if row else None


def _together(connection: sqlite3.Connection, ruling_id: int) -> list[Ruling]:
    same = f"({_ACT}) = (SELECT {_ACT} FROM rulings WHERE id = ?)"
    rows = connection.execute(f"SELECT * FROM rulings WHERE {same} ORDER BY id", [ruling_id])
    return [Ruling(*row) for row in rows]


def _answer_proposals(connection: sqlite3.Connection, ruling: Ruling, word: str) -> None:
    _answer(connection, ruling, "word = :word AND ruleset = :ruleset", word=word)


def _answer(connection: sqlite3.Connection, ruling: Ruling, which: str, **values: object) -> None:
    connection.execute(
        f"""UPDATE proposals
        SET status = CASE decision WHEN :decision THEN 'accepted' ELSE 'declined' END,
            settled_at = :now, settled_by = :member, answer = :reason, ruling = :id
        WHERE status = 'waiting' AND {which}""",
        {**ruling._asdict(), **values, "now": timestamp()},
    )


def _waiting(connection: sqlite3.Connection, proposal_id: int) -> Proposal:
    proposal = Proposal(*_row(connection, "proposals", proposal_id))
    if proposal.status != "waiting":
        raise SlovoError("committee.already_settled", id=proposal_id)
    return proposal


def _row(
    connection: sqlite3.Connection, table: Literal["rulings", "proposals"], number: int
) -> sqlite3.Row:
    query = f"SELECT * FROM {table} WHERE id = ?"
    row: sqlite3.Row | None = connection.execute(
        query, [number * (0 < number <= _MAX_ID)]
    ).fetchone()
    if row is None:
        raise SlovoError(f"committee.not_in_{table}", id=number)
    return row
