"""What the tiles that a player keeps are worth, in points. scripts/learn_leaves.py learns it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from lexicon.support.resources import DATA, table

_VOWELS = frozenset("aáeéěiíoóuúůyý")

Weights = Mapping[str, float]


def features(kept: Sequence[str]) -> dict[str, int]:
    """A leave is worth the sum of these counts, each times its weight."""
    counts = Counter(kept)
    vowels = sum(piece in _VOWELS for piece in kept)
    consonants = sum(piece.isalpha() for piece in kept) - vowels
    doubles = Counter[str]()
    for piece, count in counts.items():
        if piece.isalpha():
            doubles["double-vowels" if piece in _VOWELS else "double-consonants"] += count - 1
    return {
        **counts,
        **doubles,
        "more-vowels": max(vowels - consonants, 0) ** 2,
        "more-consonants": max(consonants - vowels, 0) ** 2,
        "pairs": min(vowels, consonants) ** 2,
    }


def leave_value(kept: Sequence[str], weights: Weights) -> float:
    return sum(weights.get(name, 0) * count for name, count in features(kept).items())


def learnt_weights(game: str) -> Weights:
    """Empty for a game that has none."""
    return table(f"leaves/{game}") if (DATA / "leaves" / f"{game}.toml").exists() else {}
