"""The file `majka.w-lt`: a minimal automaton that spells strings of `form:edit:tag`.

An arc is a label byte and a 24-bit number: three flags and the offset of the target state.
Some 4,300 first parts (česko-, dvou-) may be followed by almost any adjective, which makes
eight billion strings, so the walk leaves out whatever such a compound would spell.
"""

from collections.abc import Iterator
from pathlib import Path

from scrapers.source_files import damaged, read_source

MAGIC = b"\\fsa\x05"
HEADER_BYTES = 20
FINAL, LAST, TARGET_FOLLOWS = 1, 2, 4
MAX_FORMS = 3_000_000  # the real file has 902,167
MAX_ANALYSES = 2_000  # of one form

_LETTERS = bytes(range(256)).decode("iso-8859-2")

# The `edit:tag` strings of one form. Forms with the same analyses mostly share one tuple.
Analyses = tuple[str, ...]
_Arcs = dict[str, tuple[bool, int]]  # label: whether a string ends here, and the target
_Endings = tuple[list[str], list[Analyses]]  # side by side; pairs would be twice as slow
_Shadows = tuple[int, ...]  # where the same letters lead as the second part of a compound


def read_forms(path: Path) -> Iterator[tuple[str, Analyses]]:
    """Each form with its analyses, compounds left out."""
    content = read_source("Majka", path)
    if not content.startswith(MAGIC) or len(content) < HEADER_BYTES or content[7] & 15 != 3:
        raise damaged("Majka", path, "wrong_format")
    try:
        yield from _Automaton(content[HEADER_BYTES:]).forms()
    except (IndexError, KeyError, RecursionError) as error:
        raise damaged("Majka", path, "broken") from error
    except OverflowError as error:
        raise damaged("Majka", path, "too_large") from error


class _Automaton:
    def __init__(self, body: bytes) -> None:
        self._states = _states(body)
        ((_, self._root),) = list(self._states[4].values())[:1]
        self._tail = next((arcs["-"][1] for arcs in self._states.values() if "-" in arcs), 0)
        # Any state whose q leads where the tail's does has the whole tail merged into it.
        self._after_q = self._states[self._tail].get("q") if self._tail else None
        self._endings: dict[tuple[int, _Shadows], _Endings] = {}
        self._analyses: dict[tuple[int, _Shadows], Analyses] = {}

    def forms(self) -> Iterator[tuple[str, Analyses]]:
        count = 0
        for label, _, target, shadows in self._steps(self._root, ()):
            endings, analyses = self._endings_from(target, shadows)
            count += len(endings)
            _check_size(count, MAX_FORMS)
            yield from zip([label + ending for ending in endings], analyses, strict=True)
            # Long lists are seldom shared between initial letters, and would fill the memory.
            self._endings = {key: kept for key, kept in self._endings.items() if len(kept[0]) < 80}

    def _steps(self, state: int, shadows: _Shadows) -> Iterator[tuple[str, bool, int, _Shadows]]:
        if not state or state == self._tail or state in shadows:
            return
        arcs = self._states[state]
        if self._after_q and state != self._root and arcs.get("q") == self._after_q:
            shadows = (*shadows, self._tail)
        for label, (final, target) in arcs.items():
            if not shadows:
                if label != "-":
                    yield label, final, target, shadows
            elif label != "-":
                twins = [arc for shadow in shadows if (arc := self._states[shadow].get(label))]
                own = final and not any(ends for ends, _ in twins)
                yield label, own, target, tuple(to for _, to in twins if to)

    def _endings_from(self, state: int, shadows: _Shadows) -> _Endings:
        if (found := self._endings.get((state, shadows))) is not None:
            return found
        endings: list[str] = []
        analyses: list[Analyses] = []
        for label, _, target, moved in self._steps(state, shadows):
            if label != ":":
                rest, their_analyses = self._endings_from(target, moved)
                endings += [label + ending for ending in rest]
                analyses += their_analyses
            elif own := self._analyses_from(target, moved):
                endings.append("")
                analyses.append(own)
            _check_size(len(endings), MAX_FORMS)
        found = self._endings[state, shadows] = endings, analyses
        return found

    def _analyses_from(self, state: int, shadows: _Shadows) -> Analyses:
        if (known := self._analyses.get((state, shadows))) is not None:
            return known
        found: list[str] = []
        for label, final, target, moved in self._steps(state, shadows):
            if final:
                found.append(label)
            found += [label + rest for rest in self._analyses_from(target, moved)]
            _check_size(len(found), MAX_ANALYSES)
        return self._analyses.setdefault((state, shadows), tuple(found))


def _check_size(strings: int, limit: int) -> None:
    if strings > limit:
        raise OverflowError


def _states(body: bytes) -> dict[int, _Arcs]:
    """Every state by its offset. The arc at offset 4 leads to the root."""
    states: dict[int, _Arcs] = {}
    offset = 4
    while offset < len(body):
        arcs = states[offset] = {}
        flags = 0
        while not flags & LAST:
            label, flags = _LETTERS[body[offset]], body[offset + 1]
            if flags & TARGET_FOLLOWS:
                target = offset = offset + 2
            else:
                target = (flags | body[offset + 2] << 8 | body[offset + 3] << 16) >> 3
                offset += 4
            arcs[label] = (bool(flags & FINAL), target)
    return states
