"""A card and its result in words, for the terminal, the pages and a worksheet to lay out."""

from typing import NamedTuple

from lexicon.support.messages import Language, text
from rules.words import Verdict
from service.judge.wording import WordedVerdict
from service.stores.learners import DAY
from service.study.cards import Card, Mark, Result
from service.study.study import Progress


class WordedAnswer(NamedTuple):
    word: str
    mark: Mark
    label: str  # of the mark, or on a "does it count?" card the verdict
    reading: str  # the headword, the form and the gloss
    rule: str
    provisional: bool


def task_of(card: Card, language: Language, *, common: bool) -> str:
    task = text(f"study.task_{card.kind}", language, count=len(card.answers))
    is_narrowed = common and card.kind != "verdict"
    return f"{task} {text('study.common_suffice', language)}" if is_narrowed else task


def worded_answers(card: Card, result: Result, language: Language) -> list[WordedAnswer]:
    """While the result is open, it tells nothing of the words that are still to be found."""
    shown = (each for each in result.words if not (result.is_open and each.mark == "missed"))
    return [worded_answer(card, verdict, mark, language) for verdict, mark in shown]


def worded_answer(card: Card, verdict: Verdict, mark: Mark, language: Language) -> WordedAnswer:
    worded = WordedVerdict(verdict, language)
    if card.kind == "verdict":
        label, rule = worded.answer, worded.reason
    else:
        label, rule = text(f"study.mark_{mark}", language), worded.lead
    return WordedAnswer(verdict.form, mark, label, worded.reading, rule, worded.headline.marked)


def heading_of(result: Result, language: Language) -> str:
    if result.is_open:
        missed = sum(mark == "missed" for _, mark in result.words)
        return text("study.go_on", language, count=missed)
    return text("study.right" if result.is_right else "study.not_yet", language)


def outlook(progress: Progress, language: Language) -> str:
    """What is to be done in a deck, or when to come back to it."""
    if progress.trouble:
        return progress.trouble.text(language)
    if progress.due:
        return text("study.due_now", language, count=progress.due)
    if progress.new or not progress.wait:
        return text("study.new_wait" if progress.new else "study.empty_deck", language)
    if days := round(progress.wait / DAY):
        return text("study.come_back", language, count=days)
    return text("study.come_back_soon", language)
