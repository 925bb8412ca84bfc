"""Finding the forms of the lexemes that an edition keeps only as a stem and a pattern.

These are doubtful words that no built-in ruleset is likely to admit. Where a spelled-out lexeme
has the same form, `readings` has their row too, so only a form that it lacks is searched for.
"""

import json
from collections.abc import Sequence
from operator import contains

from lexicon.edition.layout import UNSPELLED_STEM
from lexicon.edition.lexeme_file import LexemeFile, Match, as_json, starts_in

# ?1 has the rests of the forms by their prefix, and ?2 is the length of the longest ending.
# A stem sorts between the start of that rest and the whole of it.
_READINGS = f"""
    WITH asked (prefix, rest) AS MATERIALIZED (
        SELECT start.key, rest.value FROM json_each(?1) AS start, json_each(start.value) AS rest
    )
    SELECT asked.prefix || rest, l.id, lemma, base, traits, feature_set, min(position)
    FROM asked CROSS JOIN unspelled AS u
        ON u.stem BETWEEN substr(rest, 1, max({UNSPELLED_STEM}, length(rest) - ?2)) AND rest
        AND u.stem = substr(rest, 1, length(u.stem))
    CROSS JOIN lexemes AS l ON l.id = u.lexeme
    CROSS JOIN slots AS s
        ON s.pattern = l.pattern AND s.prefix = asked.prefix AND u.stem || s.ending = rest
    GROUP BY 1, 2 ORDER BY 1, 2"""

_RESPELT = f"""
    {starts_in("unspelled", "stem")} SELECT prefix || start || ending FROM starts
    CROSS JOIN unspelled AS u ON u.stem = start CROSS JOIN lexemes AS l ON l.id = u.lexeme
    CROSS JOIN slots AS s ON s.pattern = l.pattern
    WHERE prefix = ?2 AND length(start || ending) = json_array_length(?1)"""


class Unspelled:
    def __init__(self, file: LexemeFile, meta: dict[str, str]) -> None:
        self._file = file
        prefixes = meta.get("unspelled_prefixes")  # an edition may have no such lexemes
        self._prefixes = [] if prefixes is None else prefixes.split(",")
        self._longest_ending = int(meta.get("unspelled_ending", 0))

    def __bool__(self) -> bool:
        return bool(self._prefixes)

    def matches(self, forms: Sequence[str]) -> dict[str, tuple[Match, ...]]:
        asked = [form for form in forms if len(form) >= UNSPELLED_STEM and form.isprintable()]
        found: dict[str, tuple[Match, ...]] = {}
        if asked and self._prefixes:
            rests = {
                prefix: [form[len(prefix) :] for form in asked if form.startswith(prefix)]
                for prefix in self._prefixes
            }
            params = json.dumps(rests, ensure_ascii=False), self._longest_ending
            for form, _, lemma, base, traits, tags, _ in self._file.query(_READINGS, *params):
                match = lemma, base, self._file.profile(traits, tags)
                found[form] = (*found.get(form, ()), match)
        return found

    def forms_spelt(self, choices: Sequence[Sequence[str]]) -> list[str]:
        """The forms that take each of their letters from its choices."""
        return [
            form
            for prefix in self._prefixes
            if all(map(contains, choices, prefix))
            for (form,) in self._file.query(_RESPELT, as_json(choices[len(prefix) :]), prefix)
            if all(map(contains, choices, form))
        ]
