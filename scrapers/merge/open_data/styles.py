"""Labels that follow a word's root: rude words, modern ones, and halves of foreign phrases."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from lexicon.support.resources import table
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import with_traits


def mark_styles(merged: MergedLexemes, offensive: Collection[str]) -> None:
    """`offensive` has the words that hunspell marks so. A derivative takes its base's labels."""
    lexemes = list(merged)
    words = [*filter(str.islower, {x.lemma for x in lexemes} | {x.base for x in lexemes})]
    labels: dict[str, set[str]] = defaultdict(set)
    for word, label in (dict.fromkeys(offensive, "vulgar") | dict(_rude(words))).items():
        labels[word].add(label)
    for word in _modern(words):
        labels[word].add("modern")
    for word in table("closed-classes")["phrase_only"].split():
        labels[word].add("phrase-only")
    for lexeme in lexemes:
        if lexeme.lemma in labels or lexeme.base in labels:
            found = (labels.get(word, ()) for word in (lexeme.lemma, lexeme.base))
            merged.put(with_traits(lexeme, labels=lexeme.traits.labels.union(*found)))


def _rude(words: Iterable[str]) -> Iterator[tuple[str, str]]:
    vulgar = table("vulgar")
    prefixes = _any_of(table("grammar/verb")["prefixes"].split())
    kinds = (f"(?P<{label}>{'|'.join(patterns)})" for label, patterns in vulgar["labels"].items())
    is_rude = re.compile(f"(?:ne)?{prefixes}{{0,2}}(?:{'|'.join(kinds)})").fullmatch
    is_decent = re.compile("|".join(vulgar["decent"])).fullmatch
    for found in filter(None, map(is_rude, words)):
        if found.lastgroup and not is_decent(found.string):
            yield found.string, found.lastgroup


def _modern(words: Iterable[str]) -> Iterator[str]:
    lists = {name: row.split() for name, row in table("modern").items()}
    first_part, root, word = (_any_of(lists[name]) for name in ("first_parts", "roots", "words"))
    is_modern = re.compile(f"{first_part}?{root}|{word}$").match
    return (found for found in filter(is_modern, words) if not found.startswith((*lists["old"],)))


def _any_of(words: Iterable[str]) -> str:
    """A regular expression, which is quicker for being grouped by first letter."""
    groups = groupby(sorted(words), key=lambda word: word[0])
    branches = (f"{first}(?:{'|'.join(word[1:] for word in group)})" for first, group in groups)
    return f"(?:{'|'.join(branches)})"
