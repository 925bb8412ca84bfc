"""The letters for word classes in the Prague tag set, which MorfFlex and the corpus ČNK use."""

from lexicon.features import WordClass

WORD_CLASSES: dict[str, WordClass] = {
    "N": "noun",
    "A": "adjective",
    "P": "pronoun",
    "C": "numeral",
    "V": "verb",
    "D": "adverb",
    "R": "preposition",
    "J": "conjunction",
    "T": "particle",
    "I": "interjection",
}
