"""Listing a decider's valid words, without asking it for each of the edition's millions."""

import heapq
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse

from lexicon.alphabet import sort_key
from lexicon.edition.counts import shared_forms
from lexicon.edition.lexeme_file import Profile
from lexicon.features import WordClass
from lexicon.lexemes import Analysis
from rules.words.decider import Decider
from rules.words.lists import ANY_LENGTH

_FEW_FORMS = 5  # up to this length, asking for each form beats spelling out every lexeme


def valid_words(decider: Decider, lengths: range | None = None) -> Iterator[str]:
    """Every form that it finds valid, in Czech order."""
    lengths = lengths or ANY_LENGTH
    edition, ruleset = decider.lexicon.edition, decider.ruleset
    asked = _asked_singly(decider, lengths)
    is_stored = edition.has_verdicts(ruleset.id, ruleset.stored_as)
    stored_lengths = None if lengths is ANY_LENGTH else lengths
    if is_stored and not ruleset.decide:
        words: Iterator[str] = edition.valid_forms(ruleset.id, stored_lengths)
    elif lengths[-1] <= _FEW_FORMS:
        words = iter(())
        asked.update(edition.short_forms(lengths))
    else:
        words, unsettled = _passing(decider, lengths, only_unsure=is_stored)
        asked |= unsettled
        if is_stored:
            stored = edition.valid_forms(ruleset.id, stored_lengths)
            words = heapq.merge(stored, words, key=sort_key)
    if not asked and not decider.covering:
        return words
    added = [verdict.form for verdict in decider.decide_all(asked) if verdict.verdict == "valid"]
    kept = (word for word in words if word not in asked and len(word) not in decider.covering)
    listed = (
        _admitted(decider, filterfalse(asked.__contains__, its_own))
        for its_own in decider.covering.words(lengths)
    )
    return heapq.merge(kept, sorted(added, key=sort_key), *listed, key=sort_key)


def forms_in_class(decider: Decider, word_class: WordClass, lengths: range) -> set[str]:
    """Of the valid words, just those with a playable reading in the class. Others may be in."""

    def own(profile: Profile) -> list[Analysis]:
        return [one for one in profile.analyses if one.features.word_class == word_class]

    def passes(profile: Profile) -> bool:
        return any(decider.ruleset.judge(one).verdict == "valid" for one in own(profile))

    edition = decider.lexicon.edition
    forms = edition.forms_with(passes, lengths)
    # The edition alone cannot answer for these.
    asked = _asked_singly(decider, lengths)
    if listed := [length for length in decider.covering if length in lengths]:
        span = range(min(listed), max(listed) + 1)
        asked |= edition.forms_with(lambda each: bool(own(each)), span) - forms
    forms -= asked
    for verdict in decider.decide_all(asked):
        readings = verdict.playable_readings if verdict.verdict == "valid" else []
        if any(reading.analysis.features.word_class == word_class for reading in readings):
            forms.add(verdict.form)
    return forms


def _passing(
    decider: Decider, lengths: range, *, only_unsure: bool
) -> tuple[Iterator[str], set[str]]:
    """The forms that pass in some lexeme, in Czech order; and those for which that may not
    settle it, because another lexeme or another game's list has a say."""
    ruleset, edition = decider.ruleset, decider.lexicon.edition

    def passes(profile: Profile) -> bool:
        outcome = ruleset.judge_profile(profile)
        return outcome.verdict == "valid" and (outcome.unsure or not only_unsure)

    passing = edition.forms_with(passes, lengths)
    unsettled = passing.intersection(chain(shared_forms(edition), decider.unspelled_words()))
    if ruleset.decide and (weighed := set(decider.other_covering)):
        unsettled.update(form for form in passing if len(form) in weighed)
    return iter(sorted(filterfalse(ruleset.misspelling, passing), key=sort_key)), unsettled


def _asked_singly(decider: Decider, lengths: range) -> set[str]:
    """The forms that the edition cannot say are valid or not, but for the covered lengths."""
    forms = chain(decider.amended_forms(), decider.moved_by_lists(lengths))
    return {form for form in forms if len(form) in lengths}


def _admitted(decider: Decider, listed: Iterable[str]) -> Iterator[str]:
    """Those words of a list that count. Only their spelling or a firm ban can object."""
    if any(rule.firm for rule in decider.ruleset.rules):
        return (each.form for each in decider.decide_all(listed) if each.verdict == "valid")
    return (word for word in listed if not decider.ruleset.misspelling(word))
