"""Which verbs are intransitive. The rulesets have a rule for the passives of those.

MorfFlex gives nearly every verb a passive and hunspell many that take no object, so that a source
has the form says little. Majka gives one to transitive verbs only.
"""

from collections.abc import Iterable
from functools import cache

from lexicon.inflection.analogies import Analogies
from lexicon.inflection.fitting import Question
from lexicon.lexemes import Lexeme, Pattern, Tag
from lexicon.support.resources import table
from scrapers import hunspell
from scrapers.merge.open_data.merged import MergedLexemes
from scrapers.merge.open_data.paradigms import retag

_INTRANSITIVE = frozenset({"intransitive"})
_HAS_PASSIVE = (Question("passive", "yes"),)


def mark_intransitive_verbs(
    merged: MergedLexemes, tagged: Iterable[Lexeme], analogies: Analogies
) -> None:
    """`tagged` has Majka's own lexemes. A verb that it lacks is judged by its like there."""
    in_majka = {x.lemma: x.paradigm.pattern for x in tagged if x.word_class == "verb"}
    adjectives = (merged.find(x.lemma, "adjective") for x in tagged if x.word_class == "adjective")
    # It files some passives under the adjective: považován under považovaný.
    transitive = {x.base for x in adjectives if x and x.lemma.endswith(("ný", "tý"))}
    transitive.update(table("grammar/verb")["transitive"].split())

    def is_transitive(verb: Lexeme) -> bool:
        if verb.lemma in in_majka:
            return verb.lemma in transitive or _attests_passive(in_majka[verb.lemma])
        if hunspell.SOURCE in verb.traits.sources and _attests_passive(verb.paradigm.pattern):
            return True
        return analogies.answers(_HAS_PASSIVE, verb.lemma) == ("yes",)

    for verb in merged:
        if verb.word_class == "verb" and verb.traits.strength != "doubtful":
            merged.put(retag(verb, _unmarked if is_transitive(verb) else _marked))


@cache
def _attests_passive(pattern: Pattern) -> bool:
    tags = (tag for slot in pattern.slots for tag in slot.tags)
    return any(tag.features.verb_form == "passive" and tag.strength == "attested" for tag in tags)


@cache
def _marked(tag: Tag) -> Tag:
    is_passive = tag.features.verb_form == "passive"
    return tag._replace(labels=tag.labels | _INTRANSITIVE) if is_passive else tag


@cache
def _unmarked(tag: Tag) -> Tag:
    return tag._replace(labels=tag.labels - _INTRANSITIVE) if tag.labels else tag
