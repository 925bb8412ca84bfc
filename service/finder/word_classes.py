"""Which valid words belong to a word class."""

from collections.abc import Iterator

from lexicon.edition import Edition
from lexicon.edition.layout import FORM, SPELLED_OUT
from lexicon.edition.volume import as_json
from lexicon.features import WordClass
from lexicon.lexemes import Reading
from service.judge import Verdict
from service.judge.bench import Bench

_Key = tuple[int, int]  # traits and feature set


def playable_readings(verdict: Verdict) -> list[Reading]:
    """The readings that pass the rules, or all of them where only a list or a ruling admits."""
    judged = verdict.judged()
    passing = [reading for reading, outcome in judged if outcome.verdict == "valid"]
    return passing or [reading for reading, _ in judged]


def forms_in_class(bench: Bench, word_class: WordClass, lengths: range) -> set[str]:
    """Of the valid words, exactly those with a playable reading in the class. Others may be in."""
    edition = bench.lexicon.edition
    passing: list[_Key] = []
    failing: list[_Key] = []
    for key in edition.query("SELECT traits, feature_set FROM judgements"):
        analyses = edition.profile(*key).analyses
        if own := [one for one in analyses if one.features.word_class == word_class]:
            passes = any(bench.ruleset.judge(one).verdict == "valid" for one in own)
            (passing if passes else failing).append(key)
    forms = set(_forms(edition, passing, lengths))
    # The edition alone cannot answer for these, so each goes before the judge.
    unsure = {form for form in bench.amended_forms() if len(form) in lengths}
    for closed in set(bench.covering.values()):
        listed = range(max(lengths.start, closed.shortest), min(lengths.stop, closed.longest + 1))
        unsure.update(form for form in _forms(edition, failing, listed) if form not in forms)
    forms -= unsure
    for verdict in bench.decide_all(unsure):
        readings = playable_readings(verdict) if verdict.verdict == "valid" else []
        if any(reading.analysis.features.word_class == word_class for reading in readings):
            forms.add(verdict.form)
    return forms


def _forms(edition: Edition, keys: list[_Key], lengths: range) -> Iterator[str]:
    if not lengths:
        return
    sql = f"""
        SELECT {FORM} FROM {SPELLED_OUT}
        WHERE length(l.stem) < :stop AND l.pattern IN (
            SELECT pattern FROM slots WHERE feature_set IN (SELECT value FROM json_each(:sets)))
        AND (l.traits << 32) + s.feature_set IN (SELECT value FROM json_each(:keys))
        AND length({FORM}) BETWEEN :start AND :stop - 1"""
    values = {
        "sets": as_json({feature_set for _, feature_set in keys}),
        "keys": as_json((traits << 32) + feature_set for traits, feature_set in keys),
        "start": lengths.start,
        "stop": lengths.stop,
    }
    with edition.explained():
        yield from (form for (form,) in edition.connection.execute(sql, values))
