"""The one vocabulary of grammar and style that every source is mapped to."""

from typing import Literal, NamedTuple, get_args

WordClass = Literal[
    "noun",
    "adjective",
    "pronoun",
    "numeral",
    "verb",
    "adverb",
    "preposition",
    "conjunction",
    "particle",
    "interjection",
    "abbreviation",  # atd
    "symbol",  # km
    "affix",  # mikro, roz, ový
    "unclassified",  # the source gives no class
]
Gender = Literal["", "ma", "mi", "f", "n"]
Number = Literal["", "sg", "pl", "du"]
Aspect = Literal["", "perfective", "imperfective", "both"]
VerbForm = Literal[
    "",
    "infinitive",
    "present",
    "future",  # budu, ponesu
    "imperative",
    "past",
    "passive",
    "conditional",  # bych, abys
    "present-transgressive",
    "past-transgressive",
]
Clipping = Literal[
    "",
    "attached-s",  # byls, tys, žes
    "reflexive-s",  # ses, sis
    "dropped-l",  # fouk
]

# How a word that no source has in its own right was made from a headword.
Derivation = Literal[
    "",
    "possessive",  # otcův
    "verbal-noun",  # dělání
    "participle-adjective",  # dělaný, zhaslý
    "transgressive-adjective",  # dělající, udělavší
    "short-form",  # zdráv
    "adverb",  # zeleně
    "abstract-noun",  # zelenost
    "feminine",  # hvězdářka
    "iterative",  # šetřívat, odběhávat
    "potential-adjective",  # dělatelný
    "purpose-adjective",  # dělací
    "prefixed-verb",  # zmodelovat
    "compound",  # třicetimístný
    "degree",  # štěbetavější, where the headword's own paradigm has no degrees
]

Strength = Literal["attested", "derived", "doubtful"]
STRENGTHS: tuple[Strength, ...] = ("attested", "derived", "doubtful")

# Labels that rules can name. A source's other labels are kept as it spells them.
LABELS = (
    "obsolete",  # zast., †
    "dated",  # poněk. zast., zastarávající
    "rare",  # zř., *
    "rarer",  # řidč.
    "dialect",  # nář.
    "regional",  # obl.
    "vulgar",  # vulg.
    "coarse",  # zhrub.
    "argot",  # arg.
    "slang",  # slang.
    "incorrect",  # nespr., nevh.
    "colloquial",  # hovor., ob.
    "bookish",  # kniž.
    "expressive",  # expr.
    "foreign",  # a word of another language, only quoted in Czech
    "old-spelling",  # dř. ps.
    "unused-form",  # the headword is not used in this form: čud
    "cross-reference",  # the entry only points to another
    "phrase-only",  # known only as a part of a multiword headword: big
    "capital",  # written with a capital
    "place-adjective",  # ostravský
    "maybe-place-adjective",  # it may as well come from a person or a thing
    "modern",  # plainly newer than SSJČ: blog
    "everyday",  # a derivative or a negation that dictionaries list: vážený, nešťastný
    "common-base",  # a derivative of a kind that dictionaries give with such a base: hnědě
    "usual",  # of the readings of a form, the one that a speaker means: při, the preposition
    "indecent",  # vulgar in one meaning, and decent in another
    "slur",  # an insult to a people, a faith, a sexuality or a disability
    "intransitive",  # on the passive of a verb that takes no object: spán
    "plural-only",  # plavky
    "letter-or-tone",  # such a name, which no source attests: eř, cisis
    "reflexive",  # se, si
    "unsure-animacy",  # right if the masculine is animate, or if it is not, and no source tells
    "not-in-entry",  # a dictionary's entry gives another form in this place
    "not-in-table",  # a dictionary's table covers this cell, and has other forms in it
)


class Features(NamedTuple):
    """What a form is in its paradigm. An empty or zero field does not apply, or is not known."""

    word_class: WordClass
    gender: Gender = ""
    number: Number = ""
    case: int = 0
    person: int = 0
    degree: int = 0
    verb_form: VerbForm = ""
    negated: bool = False
    clipping: Clipping = ""


def weaker(one: Strength, other: Strength) -> Strength:
    return max(one, other, key=STRENGTHS.index)


def grammar_order(features: Features) -> tuple[object, ...]:
    """A key that sorts forms as a grammar lists them."""
    return (
        features.clipping,
        features.negated,
        features.degree,
        get_args(VerbForm).index(features.verb_form),
        ("", "sg", "pl", "du").index(features.number),
        features.case,
        features.person,
        get_args(Gender).index(features.gender),
    )
