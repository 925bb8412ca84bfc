"""A learner at the terminal: their progress, and deleting."""

import time

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted, whole_number
from service.cli.terminal import console, display
from service.cli.terminal.confirming import confirm
from service.stores.home import default_home
from service.stores.learners import DAY, Learner, Learners
from service.study.decks import deck_from
from service.study.study import Study, checked_name

_COLUMNS = ("head_deck", "head_kind", "head_rules", "learnt", "due", "new")


def existing(name: str) -> Learner:
    with Learners(default_home()).reading() as records:
        if learner := records.terminal_learner(checked_name(name)):
            return learner
    raise SlovoError("study.no_learner", name=quoted(name))


def deck_number(typed: str) -> int:
    if (id := whole_number(typed)) is None:
        raise SlovoError("study.no_deck")
    return id


def most_due(study: Study, learner: Learner) -> int | None:
    """The deck to go on with: of those with nothing due, the latest that has new cards."""
    decks = study.overview(learner)
    best = max(decks, key=lambda one: (one.due, bool(one.new), one.id), default=None)
    return best.id if best else None


def print_progress(study: Study, learner: Learner) -> None:
    rows: list[list[object]] = [["", *(console.words(f"study.{name}") for name in _COLUMNS)]]
    for progress in study.overview(learner):
        deck = progress.deck
        about = deck.title(console.language()), console.words(f"study.kind_{deck.kind}"), deck.rules
        rows.append([progress.id, *about, len(progress.learnt), progress.due, progress.new])
        if progress.trouble:
            console.report(progress.trouble.message)
    display.print_table(rows)


def delete(name: str, deck: str, *, yes: bool) -> None:
    store, learner = Learners(default_home()), existing(name)
    if not deck:
        _confirm(learner.name, yes=yes)
        store.delete([learner])
    else:
        with store.reading() as records:
            stored = records.deck(learner, deck_number(deck))
        _confirm(deck_from(stored.definition).title(console.language()), yes=yes)
        with store.writing() as records:
            records.delete_deck(stored)
    console.say("study.deleted")


def delete_idle(days: int, *, yes: bool) -> None:
    """It names nobody: the pages' learners are not the host's to see."""
    store = Learners(default_home())
    with store.reading() as records:
        idle = records.idle_learners(max(0, int(time.time()) - days * DAY))
    if not idle:
        return console.say("study.nobody_idle")
    _confirm(console.words("study.learner_count", count=len(idle)), yes=yes)
    store.delete(idle)
    return console.say("study.deleted")


def _confirm(what: str, *, yes: bool) -> None:
    console.say("study.to_delete", what=console.printable(what))
    confirm("study.confirm_delete", "study.not_deleted", yes=yes)
