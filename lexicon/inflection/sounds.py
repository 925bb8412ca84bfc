"""Joining a stem and an ending, with the sound changes of data/grammar/sounds.toml."""

import re
from functools import cache, lru_cache

from lexicon.features import WordClass
from lexicon.support.resources import table

# Stands for the start of a word that inflection never touches. Words with one tail share all work.
HEAD = "§"

_VOWELS = f"[aáeéěiíoóuúůyýäöüőë{HEAD}]"
_CONSONANTS = "(?:ch|(?!(?<=c)h)[bcčdďfghjklmnňpqrřsštťvwxzž])"
_SOFT = {"d": "ď", "t": "ť", "n": "ň"}
_HARD = {soft: hard for hard, soft in _SOFT.items()}
_SIGNS = re.compile(r"(\W*)(.*)")
_HOOK_ON_VOWEL = re.compile("([ďťň])(e(?!j)|[ěií])")
_NEEDLESS_HOOK = re.compile("(?<=[^dtnbpvfm§])ě")


def sound_pattern(source: str) -> re.Pattern[str]:
    """A regular expression in which V is any vowel, C any consonant, and H one that takes y."""
    source = source.replace("H", "(?:(?![čďjňřšťž])C)")
    return re.compile(source.replace("V", _VOWELS).replace("C", _CONSONANTS))


@cache
def _change(sign: str) -> list[tuple[re.Pattern[str], str]]:
    return [(sound_pattern(old), new) for old, new in table("grammar/sounds")["changes"][sign]]


@cache
def _tail(word_class: WordClass) -> re.Pattern[str]:
    return sound_pattern(table("grammar/sounds")["tails"].get(word_class, ".$"))


def shared_start(*words: str) -> int:
    """How many letters all the words have in common at the start."""
    first, last = min(words), max(words)
    return next((at for at, letter in enumerate(first) if letter != last[at]), len(first))


def tail_start(word: str, word_class: WordClass) -> int:
    """Where the part of a headword begins that its inflection depends on."""
    found = _tail(word_class).search(word, max(len(word) - 9, 0))
    return found.start() if found else 0


@lru_cache(maxsize=1 << 16)
def _changed(stem: str, signs: str) -> str:
    for sign in signs:
        for old, new in _change(sign):
            if old.search(stem):
                stem = old.sub(new, stem, count=1)
                break
    return stem


@cache
def _parts(ending: str) -> tuple[str, str]:
    signs, letters = _SIGNS.findall(ending)[0]
    return signs, letters.replace("0", "")


def attach(stem: str, ending: str) -> str:
    """Spell a form: ruk and 'ě give ruce, koň and e give koně."""
    signs, letters = _parts(ending)
    form = (_changed(stem, signs) if signs else stem) + letters
    if "ď" in form or "ť" in form or "ň" in form:
        form = _HOOK_ON_VOWEL.sub(lambda pair: _HARD[pair[1]] + pair[2].replace("e", "ě"), form)
    return _NEEDLESS_HOOK.sub("e", form) if "ě" in form else form


def detach(word: str, ending: str) -> str | None:
    """The stem that `attach` would turn into this word, if there is one."""
    stem = word[: len(word) - len(ending)]
    if not ending.startswith(("ě", "i", "í")):
        return stem if word.endswith(ending) else None
    if stem[-1:] in _SOFT:
        stem = stem[:-1] + _SOFT[stem[-1]]
    return stem if attach(stem, ending) == word else None
