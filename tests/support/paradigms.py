"""The invariant that a headword brings its forms, to be asked of any edition."""

from lexicon.sources import is_rulebook

_CASES = set(range(1, 8))


def forms_left_behind(decider):
    """Each headword that is admitted without some form, with what is wrong.

    Lexemes of one shape are judged alike, so one of each speaks for a million.
    """
    seen, faults = {}, []
    for lemma, _, stem, slots in decider.stems():
        place = next((n for n, (a, z, _) in enumerate(slots) if a + stem + z == lemma), None)
        key = id(slots), place, lemma.startswith("ne")
        if place is not None and key not in seen:
            seen[key] = slots
            faults += ((lemma, fault) for fault in _faults(decider.ruleset, lemma, slots, place))
    return faults


def _faults(ruleset, lemma, slots, place):
    head = ruleset.judge_profile(slots[place][2])
    if head.likely != "valid":
        return
    analyses = [analysis for _, _, profile in slots for analysis in profile.analyses]
    for analysis in analyses:
        is_allowed = ruleset.rule_for(analysis).effect in ("allow", "")
        if is_allowed and analysis.tag.strength != "doubtful":
            outcome = ruleset.judge(analysis)
            if outcome.likely != "valid" or (outcome.unsure and not head.unsure):
                yield analysis.features
    features = [analysis.features for analysis in analyses]
    word_class, derivation = features[0].word_class, analyses[0].traits.derivation
    is_long_adjective = word_class == "adjective" and lemma.endswith(("ý", "í"))
    if len(slots) == 1 or derivation == "possessive":
        return  # it does not inflect, or only so far
    if any(map(is_rulebook, analyses[0].traits.sources)):
        return  # a rulebook speaks of one word; open data has its negation
    is_verb = any(each.verb_form == "infinitive" for each in features)
    needs_negation = (is_verb or is_long_adjective) and not lemma.startswith("ne")
    if needs_negation and not any(each.negated for each in features):
        yield "no negation"
    if (word_class == "noun" or is_long_adjective) and _CASES - {each.case for each in features}:
        yield "not all cases"
