"""The headwords that MorfFlex alone has. They mostly name a word that stays unknown."""


from lexicon.entries import Entry
from lexicon.features import Derivation
from lexicon.inflection import Analogies, Witness, inflect
from lexicon.lexemes import Lexeme, Tag
from scrapers.morfflex import MorfFlex, Word
from scrapers.open_data.paradigms import bare, retag
from scrapers.open_data.stock import Stock

# All 800,000 would triple the edition. Short words are the ones that get laid and challenged.
MAX_LETTERS = 8
MAX_LETTERS_DERIVED = 6
MAX_LETTERS_ALL_FORMS = 5


def add_morfflex_words(stock: Stock, morfflex: MorfFlex, analogies: Analogies) -> None:
    for lemma in morfflex.lemmas():
        if len(lemma) <= MAX_LETTERS and lemma.islower() and lemma.isalpha():
            for word in morfflex.words(lemma):
                entry = word.entry
                if entry.parent and len(lemma) > MAX_LETTERS_DERIVED:
                    continue
                if not stock.find(lemma, entry.word_class, entry.gender):
                    stock.add(_lexeme(word, morfflex, analogies))


def _lexeme(word: Word, morfflex: MorfFlex, analogies: Analogies) -> Lexeme:
    entry = word.entry
    if entry.word_class in ("abbreviation", "affix"):
        return bare(entry)
    cut, endings = morfflex.endings(word)
    lexeme = inflect(entry, analogies, Witness(cut, endings, accents=False), sparing=True)
    if len(entry.headword) > MAX_LETTERS_ALL_FORMS:
        lexeme = retag(lexeme, _basic)
    if derivation := _derivation(entry):
        traits = lexeme.traits._replace(derivation=derivation)
        return lexeme._replace(traits=traits, base=entry.parent)
    return lexeme


def _basic(tag: Tag) -> Tag | None:
    features = tag.features
    rare = features.negated or features.degree > 1 or "transgressive" in features.verb_form
    return None if rare or features.case > 1 else tag


def _derivation(entry: Entry) -> Derivation:
    word, of_verb = entry.headword, entry.parent.endswith(("t", "ci"))
    match entry.word_class:
        case _ if not entry.parent:
            return ""
        case "adverb":
            return "adverb"
        case "noun" if word.endswith("ost"):
            return "abstract-noun"
        case "noun" if of_verb and word.endswith("í"):
            return "verbal-noun"
        case "adjective" if word.endswith(("ův", "in")):
            return "possessive"
        case "adjective" if of_verb:
            return "transgressive-adjective" if word.endswith("í") else "participle-adjective"
    return ""
