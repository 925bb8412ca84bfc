"""A ruleset in plain sentences, with no ids, and how two rulesets differ."""

from collections.abc import Iterable, Iterator
from functools import cache

from lexicon.alphabet import sort_key
from lexicon.describe import term
from lexicon.support.messages import Language, Message, area_texts, text
from rules.words import BUILT_IN, Rule, Ruleset, load_ruleset
from rules.words.conditions import VOCABULARY, Condition
from rules.words.overlaps import admits_newer_words, exceptions_to, never_applies
from service.committee.season.wording import Worded, title_of


def basics(ruleset: Ruleset) -> dict[str, Message]:
    """What its settings come to, by topic."""
    tiles, dictionaries = ruleset.tile_set, sorted(ruleset.dictionaries)
    letters = " ".join(sorted(tiles.points, key=sort_key)).upper()
    names = Worded(lambda language: ", ".join(term("source", d, language) for d in dictionaries))
    said = {
        "length": Message("plain.shortest", count=ruleset.min_tiles),
        "ch": Message("plain.ch_one" if "ch" in tiles.points else "plain.ch_two"),
        "tiles": Message(
            "plain.any_letter" if tiles.any_letter else "plain.letters", letters=letters
        ),
        "accents": Message("plain.diacritics"),
        "meanings": Message("plain.one_reading"),
        "rulings": Message("plain.rulings"),
        "doubts": Message("plain.decide" if ruleset.decide else "plain.unsure"),
    }
    if dictionaries:
        key = "plain.only_dictionaries" if ruleset.absence_decides else "plain.dictionaries"
        if ruleset.absence_decides and admits_newer_words(ruleset):
            key = "plain.dictionaries_and_newer"
        said["headwords"] = Message(key, names=names)
    if ruleset.advice:
        said["advice"] = Message("verdict.advice")
    for name in ruleset.lineage[:-1]:
        if name in BUILT_IN:
            said[name] = Message("plain.inherits", title=title_of(load_ruleset(name)))
    return said


def by_effect(ruleset: Ruleset) -> dict[str, list[Message]]:
    """The sentences of its bans, of what it allows, and of what it leaves to a dictionary."""
    groups: dict[str, list[Message]] = {"forbid": [], "allow": [], "depends": []}
    for rule in ruleset.rules:
        if rule.effect and (rule.words or not never_applies(ruleset, rule)):
            groups.get(rule.effect, groups["depends"]).append(_with_exceptions(ruleset, rule))
    return {effect: sentences for effect, sentences in groups.items() if sentences}


def _with_exceptions(ruleset: Ruleset, rule: Rule) -> Message:
    """The built-in rules are worded with one another in mind, but not with a club's."""
    said = sentence(ruleset, rule)
    for earlier in exceptions_to(ruleset, rule):
        if (earlier.id, earlier.effect) not in _built_in_effects():
            said = Message("plain.but", rule=said, exception=sentence(ruleset, earlier))
    return said


def sentence(ruleset: Ruleset, rule: Rule) -> Message:
    """Its own wording, unless it has none, or has changed a built-in rule and kept the wording."""
    written = next(each for each in ruleset.settings["rule"] if each["id"] == rule.id)
    meanings = _built_in_meanings().get(rule.cs)
    is_stale = meanings is not None and _meaning(rule) not in meanings

    def words(language: Language) -> str:
        parts = []
        if meanings and not is_stale and f"rule_{rule.id}" in area_texts("plain"):
            parts.append(text(f"plain.rule_{rule.id}", language))  # its own speaks of "this word"
        elif (language in written or "cs" in written) and not is_stale:
            parts.append(rule.explanation(language))
        elif rule.when:
            parts.append(_described(rule, language))
        if rule.words:
            parts.append(_named(rule, rule.words).text(language))
        return " ".join(parts)

    return Worded(words)


def rule_changes(old: Ruleset, new: Ruleset) -> list[Message]:
    changes = [*changed_rules(old, new), *_changed_basics(old, new)]
    shared = {rule.id for rule in old.rules if rule.effect} & {rule.id for rule in new.rules}
    orders = {tuple(rule.id for rule in each.rules if rule.id in shared) for each in (old, new)}
    if len(orders) > 1:
        changes.append(Message("plain.reordered"))
    if old.tile_set[1:4] != new.tile_set[1:4]:
        changes.append(Message("plain.other_tiles"))
    return changes


def _changed_basics(old: Ruleset, new: Ruleset) -> Iterator[Message]:
    before = basics(old)
    for topic, said in basics(new).items():
        if not (earlier := before.pop(topic, None)):
            yield Message("plain.added", rule=said)
        elif earlier.text("cs") != said.text("cs"):
            yield Message("plain.changed", rule=said, old=earlier)
    yield from (Message("plain.removed", rule=said) for said in before.values())


def changed_rules(old: Ruleset, new: Ruleset) -> Iterator[Message]:
    """`rule_changes` without the settings, the order and the tiles."""
    before = {rule.id: rule for rule in old.rules if rule.effect}
    for rule in (rule for rule in new.rules if rule.effect):
        if not (earlier := before.pop(rule.id, None)):
            yield Message("plain.added", rule=sentence(new, rule))
        elif _meaning(earlier) != _meaning(rule) or earlier.firm != rule.firm:
            yield Message("plain.changed", rule=sentence(new, rule), old=sentence(old, earlier))
        else:
            if added := rule.words - earlier.words:
                yield Message("plain.added", rule=_named(rule, added))
            if removed := earlier.words - rule.words:
                yield Message("plain.removed", rule=_named(rule, removed))
    for rule in before.values():
        yield Message("plain.removed", rule=sentence(old, rule))


def _named(rule: Rule, words: Iterable[str]) -> Message:
    key = "plain.words_allowed" if rule.effect == "allow" else "plain.words_forbidden"
    return Message(key, words=", ".join(sorted(words, key=sort_key)))


def _described(rule: Rule, language: Language) -> str:
    def one(condition: Condition) -> str:
        choices = (sorted(facts, key=lambda f: VOCABULARY[f[0]].index(f[1])) for facts in condition)
        named = (
            [term(key, value, language) if value else text(f"plain.no_{key}", language)
             for key, value in facts]
            for facts in choices
        )  # fmt: skip
        return ", ".join(map(text("plain.or", language).join, named)) or text("plain.all", language)

    what = "; ".join(map(one, rule.when))
    if rule.unless:
        what = text("plain.unless", language, what=what, but="; ".join(map(one, rule.unless)))
    return text(f"plain.effect_{rule.effect}", language, what=what.removesuffix("."))


def _meaning(rule: Rule) -> str:
    return repr(rule.deciding_part[1:4])


@cache
def _built_in_effects() -> set[tuple[str, str]]:
    return {(rule.id, rule.effect) for name in BUILT_IN for rule in load_ruleset(name).rules}


@cache
def _built_in_meanings() -> dict[str, set[str]]:
    meanings: dict[str, set[str]] = {}
    for name in BUILT_IN:
        for rule in load_ruleset(name).rules:
            meanings.setdefault(rule.cs, set()).add(_meaning(rule))
    return meanings
