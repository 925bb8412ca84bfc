"""A package carries no dictionary's pages, so its receiver may judge their words otherwise."""

from collections.abc import Iterator
from itertools import islice

from lexicon.edition import Lexicon
from lexicon.support.fields import first_few
from lexicon.support.messages import Message
from rules.words import Ruleset, Verdict
from service.judge import Judge
from service.stores.sources.dictionaries_schema import open_store

_SHOWN = 6  # words


def warning_of_pages(judge: Judge, ruleset: Ruleset) -> Message | None:
    """For the sender, if stored pages decide any verdict under the ruleset."""
    if not judge.lexicon.stamp:
        return None
    if words := list(islice(_decided_by_pages(judge, ruleset), _SHOWN + 1)):
        return Message("runs.not_in_package_such_as", words=first_few(words, _SHOWN))
    # Once pages are built into the edition, there is nothing to compare it with.
    return Message("runs.not_in_package") if judge.edition.stamp else None


def _decided_by_pages(judge: Judge, ruleset: Ruleset) -> Iterator[str]:
    """One form for each word that a dictionary has spoken of."""
    lexicon, decider = judge.lexicon, judge.decider(ruleset)
    as_built = judge.decider_over(Lexicon(lexicon.edition), ruleset)
    with open_store(judge.home).reading() as connection:
        words = connection.execute("SELECT word FROM changes ORDER BY stamp DESC").fetchall()
    for (word,) in words:
        own = (lexeme for lexeme in lexicon.lexemes(word) if lexeme.lemma == word)
        forms = [form for lexeme in own for form, _ in lexeme.paradigm.forms()]
        pairs = zip(as_built.decide(forms), decider.decide(forms), strict=True)
        yield from islice((new.form for old, new in pairs if _differs(old, new)), 1)


def _differs(old: Verdict, new: Verdict) -> bool:
    return (old.verdict, old.likely, old.basis) != (new.verdict, new.likely, new.basis)
