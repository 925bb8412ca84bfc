"""Whether a verb has a passive, and which transgressives, when no source says.

That depends on transitivity and aspect, which show in the prefix and the ending together. So
each clue has a weight for each form, learnt by logistic regression.
"""

import math
import zlib
from collections.abc import Iterable, Mapping, Sequence

from lexicon.inflection.fitting import Answer
from lexicon.inflection.models import grammar

FORMS = ("passive", "present-transgressive", "past-transgressive")

Weights = Mapping[str, Sequence[float]]

# Before any learning: most verbs have a passive, and a prefix makes a verb perfective.
_INNATE: Weights = {"any": (1.5, 1.5, -1.5), "perfective": (0.0, -3.0, 3.0)}
_STEPS = (0.2, 0.16, 0.12, 0.09, 0.06, 0.04, 0.02)
_NEGLIGIBLE = 0.05
# Odds, as logarithms, at which a form is safe and at which it is possible.
_SAFE, _POSSIBLE = 1.1, 0.5


class VerbHabits:
    def __init__(self, verbs: Iterable[str] = (), weights: Weights = _INNATE) -> None:
        self.verbs = frozenset(verbs)
        self.weights = weights

    @classmethod
    def learn(cls, examples: Mapping[str, Sequence[bool]]) -> "VerbHabits":
        """From verbs, each with whether it has each of FORMS."""
        habits = cls(examples)
        weights = {clue: list(row) for clue, row in _INNATE.items()}
        # In alphabetical order, the last prefixes would have the last word.
        shuffled = sorted(examples, key=lambda verb: (zlib.crc32(verb.encode()[::-1]), verb))
        lessons = [
            (
                [weights.setdefault(clue, [0.0] * len(FORMS)) for clue in habits._clues(verb)],
                examples[verb],
            )
            for verb in shuffled
        ]
        for step in _STEPS:
            for rows, has in lessons:
                for column, odds in enumerate(map(math.fsum, zip(*rows, strict=True))):
                    change = step * (has[column] - 1 / (1 + math.exp(-odds)))
                    for row in rows:
                        row[column] += change
        habits.weights = {
            clue: [round(weight, 2) for weight in row]
            for clue, row in weights.items()
            if max(map(abs, row)) > _NEGLIGIBLE
        }
        return habits

    def answers(self, verb: str) -> dict[str, Answer]:
        rows = filter(None, map(self.weights.get, self._clues(verb)))
        # Not sum(), whose rounding differs between Pythons and would change the edition's hash.
        passive, present, past = map(math.fsum, zip((0.0, 0.0, 0.0), *rows, strict=True))
        answers = dict(zip(FORMS, map(_answer, (passive, present, past)), strict=True))
        # The rulebooks ignore meaning, so no verb is refused a passive outright.
        if answers["passive"] == "no":
            answers["passive"] = "maybe"
        # Every verb has one transgressive or the other.
        likelier = FORMS[1 if present > past else 2]
        if answers[likelier] == "no":
            answers[likelier] = "maybe"
        return answers

    def _clues(self, verb: str) -> list[str]:
        sizes = grammar("verb").prefix_sizes(verb)
        prefix = verb[: max(sizes, default=0)]
        on_known_verb = any(verb[size:] in self.verbs for size in sizes)
        kind = "ovat" if verb.endswith("ovat") else verb[-2:]
        clues = ["any", f"{prefix}-", f"{prefix}-{kind}", f"{len(verb)} {bool(prefix)}"]
        clues.append(f"{kind} {bool(prefix)} {on_known_verb}")
        if on_known_verb or (len(prefix) > 1 and not verb.endswith("vat")):
            clues.append("perfective")
        roots = {verb[size:] for size in (0, *sizes)}
        clues += sorted(f"={root}" for root in roots)
        return clues + [verb[-size:] for size in range(2, min(len(verb), 8) + 1)]


def _answer(odds: float) -> Answer:
    return "yes" if odds >= _SAFE else "maybe" if odds >= _POSSIBLE else "no"
