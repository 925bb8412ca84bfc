"""The finder against a plain scan of `export`, on seeded random queries."""

import random
import re
from collections import Counter

import pytest

from lexicon.alphabet import sort_key
from rules.tiles import load_tile_set
from service.finder import Finder, Query
from service.finder.hits import Hit
from service.judge import Judge
from service.judge.as_json import as_dict
from service.stores.committee.rulings import Rulings, draft
from service.stores.sources.lists import ClosedLists


class Scan:
    """Word by word, with no index. CH is written ¢ where it is one tile."""

    def __init__(self, exported, judge, rules):
        self.judge, self.rules = judge, rules
        points = load_tile_set(judge.ruleset(rules).tiles).points
        self.ch = "¢" if "ch" in points else "ch"
        self.points = {self.tiles(letter): worth for letter, worth in points.items()}
        self.words = self.tiles(exported).split()
        self.valid = set(self.words)
        self.letters = set(self.tiles(exported)) - {"\n"}

    def tiles(self, typed):
        return typed.replace("ch", self.ch).replace(" ", "")

    def hooks(self, word, template):
        return {letter for letter in self.letters if template.format(letter, word) in self.valid}

    def find(self, query):
        shape = re.compile(self.tiles(query.pattern or "*").replace("?", ".").replace("*", ".*"))
        shortest, longest = map(int, (query.length or "1-99").split("-"))
        words = [w for w in self.words if shortest <= len(w) <= longest and shape.fullmatch(w)]
        rack, anagram = self.tiles(query.rack), self.tiles(query.anagram)
        if rack:
            words = [word for word in words if can_lay(word, rack)]
        if "*" in anagram:
            letters = Counter(anagram.replace("?", "").replace("*", ""))
            words = [w for w in words if len(w) >= len(anagram) - 1 and letters <= Counter(w)]
        elif anagram:
            words = [word for word in words if len(word) == len(anagram) and can_lay(word, anagram)]
        for wanted, template in ((query.front_hook, "{0}{1}"), (query.back_hook, "{1}{0}")):
            if wanted:
                allowed = self.letters if wanted == "?" else set(self.tiles(wanted))
                words = [word for word in words if self.hooks(word, template) & allowed]
        in_hand = rack or ("" if "*" in anagram else anagram)
        hits = [Hit(spelt(word), len(word), self.score(word, in_hand)) for word in words]
        if query.word_class:
            hits = [hit for hit in hits if query.word_class in self.classes(hit[0])]
        place = {"czech": None, "length": 1, "points": 2}[query.order]
        return sorted(hits, key=lambda hit: -hit[place] if place else 0)

    def score(self, word, in_hand):
        laid = Counter(word) & Counter(in_hand or word)
        return sum(self.points.get(tile, 0) for tile in laid.elements())

    def classes(self, word):
        readings = as_dict(self.judge.check(word, self.rules), "en")["readings"]
        passing = [reading for reading in readings if reading["verdict"] == "valid"]
        return {reading["word_class"] for reading in passing or readings}


def spelt(tiles):
    return tiles.replace("¢", "ch")


def can_lay(word, rack):
    return len(word) <= len(rack) and (Counter(word) - Counter(rack)).total() <= rack.count("?")


def random_query(chance, words):
    """Each part is made from one word, so that the parts together still find something."""
    word = chance.choice(words)

    def typed(tiles):
        return " ".join(map(spelt, tiles))

    def jumbled(extra):
        tiles = [*word, *chance.choices(chance.choice(words), k=extra)]
        blanks = chance.randrange(3)
        tiles[:blanks] = "?" * blanks
        return chance.sample(tiles, len(tiles))

    parts = {
        "anagram": typed(jumbled(0)) if chance.random() < 0.7 else typed([*jumbled(0)[2:], "*"]),
        "rack": typed(jumbled(chance.randrange(4))),
        "pattern": typed(chance.choice([tile, tile, "?", "*"]) for tile in word),
        "length": f"{max(len(word) - chance.randrange(3), 1)}-{len(word) + chance.randrange(2)}",
        "word_class": chance.choice(["noun", "verb", "adjective", "pronoun"]),
        "front_hook": chance.choice(["?", "k", "n s"]),
        "back_hook": chance.choice(["?", "m", "u ch"]),
    }
    chosen = chance.sample(sorted(parts), chance.randint(1, 3))
    order = chance.choice(["czech", "length", "points"])
    return Query(**{name: parts[name] for name in chosen}, order=order)


def amend(home, rules):
    rulings = Rulings(home)
    for word, decision, options in [
        ("hrady", "ban", {}),
        ("chachachachy", "admit", {}),
        ("žena", "ban", {"scope": "headword"}),
        ("kruhohrad", "admit", {"scope": "headword", "gender": "mi"}),
    ]:
        rulings.add(draft(rules, word, decision, reason="test", member="A", **options))
    ClosedLists(home).add("club", rules, range(2, 4), ["os", "kos", "ach", "lva", "öre", "ne"])


@pytest.mark.parametrize("amended", [False, True])
@pytest.mark.parametrize("rules", ["kriskros", "cas", "scracker"])
@pytest.mark.slow
def test_find_agrees_with_a_scan_of_export(toy, slovo, rules, amended):
    if amended:
        amend(toy, rules)
    judge = Judge(toy)
    scan = Scan(slovo("export", "--rules", rules).out, judge, rules)
    finder, chance = Finder(judge), random.Random(rules)
    fruitful = 0
    for _ in range(60):
        query = random_query(chance, scan.words)
        results = finder.find(query, rules)
        expected = scan.find(query)
        assert list(results) == expected, query
        assert results.total == len(expected)
        fruitful += bool(expected)
    assert fruitful > 20
    for found in finder.find(Query(pattern="*"), rules).described(0, 10**6, hooks=True):
        for shown, template in ((found.front_hooks, "{0}{1}"), (found.back_hooks, "{1}{0}")):
            expected = map(spelt, scan.hooks(scan.tiles(found.word), template))
            assert shown == sorted(expected, key=sort_key)


@pytest.mark.real_data
@pytest.mark.slow
def test_find_agrees_with_a_scan_of_the_full_edition(real):
    judge = Judge(real)
    scan = Scan("\n".join(judge.valid_words("kriskros", range(2, 6))), judge, "kriskros")
    finder, chance = Finder(judge), random.Random(0)
    for _ in range(12):
        query = random_query(chance, scan.words)._replace(front_hook="", back_hook="", length="2-5")
        assert [hit for hit in finder.find(query) if len(hit.word) < 6] == scan.find(query), query
