"""A verdict in words, which every surface only lays out."""

from typing import Any, NamedTuple

from lexicon.describe import (
    describe,
    describe_class,
    describe_features,
    describe_labels,
    shown_strength,
    term,
)
from lexicon.lexemes import Analysis, Reading
from lexicon.misspellings import impossibility
from lexicon.outcomes import Answer, Outcome
from lexicon.sources import DICTIONARIES, INFERRED, is_rulebook
from lexicon.support.fields import show_day
from lexicon.support.messages import Language, text
from rules.words import Rule, Ruleset, Verdict
from rules.words.evidence import (
    BY_LIST,
    IMPOSSIBLE,
    MISSPELLING,
    NO_SOURCE,
    OUTWEIGHED,
    WEAKLY_FORBIDDEN,
    kinds,
)
from rules.words.lists import Testimony
from scrapers.sites import DICTIONARY_SITES, Headword
from service.judge.headlines import Headline

MOST_NAMED = 3  # right spellings in one sentence


class WordedVerdict(NamedTuple):
    """Each part is worded when it is asked for."""

    verdict: Verdict
    language: Language

    @property
    def headline(self) -> Headline:
        return Headline.of(self.verdict)

    @property
    def answer(self) -> str:
        """What to lead with: "platí", "neplatí", or for an `unknown` "spíše neplatí"."""
        return text(f"verdict.{self.headline.answer}", self.language)

    @property
    def has_rule(self) -> bool:
        """False where `grounds` says all."""
        verdict = self.verdict
        return not (verdict.unsure and (not verdict.matches or verdict.evidence == MISSPELLING))

    @property
    def explanation(self) -> str:
        return cited_rule(self.verdict).explanation(self.language)

    @property
    def clause(self) -> str:
        return cited_rule(self.verdict).clause

    @property
    def lead(self) -> str:
        """The one reason that decides. Empty for a valid word, whose reading says it."""
        return self.explanation if self.leads_with_rule else self.grounds

    @property
    def leads_with_rule(self) -> bool:
        verdict = self.verdict
        if not verdict.unsure:
            return verdict.likely == "invalid"
        return cites_reading(verdict) and not is_miswritten(verdict)

    @property
    def grounds(self) -> str:
        """Why we recommend what we do. Empty unless the verdict is unsure."""
        verdict, language = self
        if not verdict.unsure:
            return ""
        if self.leads_with_rule:
            return self.explanation
        if meant := _meant_spellings(verdict):
            return text("verdict.diacritics", language, words=", ".join(meant[:MOST_NAMED]))
        if testimony := verdict.testimony:
            return f"{self.evidence} {cited_forms(testimony, language)}"
        return " ".join([self.evidence, *_spelling_faults(verdict, language)])

    @property
    def evidence(self) -> str:
        return kinds()[self.verdict.evidence].sentence(self.language)

    @property
    def doubt(self) -> str:
        """How unsure the grounds are. The share tells only of words that ČAS's list decides."""
        verdict, language = self
        if not verdict.unsure or is_miswritten(verdict):
            return ""
        parts = [self.evidence] if cites_reading(verdict) else []
        if verdict.awaits_list and (share := kinds()[verdict.evidence].share) is not None:
            parts.append(text("verdict.share", language, percent=round(100 * share)))
        return " ".join(parts)

    @property
    def lines(self) -> list[str]:
        """All that is said of the word, the lead first, for a surface that has only text."""
        if self.leads_with_rule:
            lines = [self._rule_line, self.reading, self._authority_line]
        else:
            lines = [self.grounds, self.reading, self.reason]
        return [*filter(None, lines), *self.advice]

    @property
    def summary(self) -> str:
        """The lead and the reading, where there is room for one line."""
        return " ".join(filter(None, (self.lead, self.reading)))

    @property
    def reading(self) -> str:
        """What the word is, and what it means where that is known."""
        return ". ".join(filter(None, (self._grammar, self.meaning)))

    @property
    def meaning(self) -> str:
        gloss = self.verdict.gloss
        return gloss and text("verdict.gloss", self.language, gloss=gloss)

    @property
    def _grammar(self) -> str:
        """The reading that speaks for the word, and the other headwords that it could be from."""
        verdict, language = self
        if not (judged := verdict.reasons()) or verdict.evidence == MISSPELLING:
            return ""
        first, outcome = judged[0]
        analysis = first.analysis
        has_forms = describe_features(analysis.features, language)  # else the headword says it all
        form = describe(analysis, language) if has_forms else describe_labels(analysis, language)
        parts = [form, term("strength", shown_strength(analysis), language)]
        classes = (
            (other.lemma, term("word_class", other.analysis.features.word_class, language))
            for other, its in judged
            if its.verdict == outcome.verdict and other.lemma != first.lemma
        )
        others = dict.fromkeys(f"{lemma} ({word_class})" for lemma, word_class in classes)
        if others and "usual" not in analysis.labels:  # nobody who lays už means úžit
            parts.append(
                text("verdict.also", language, count=len(others), lemmas=", ".join(others))
            )
        return f"{headword(first, language)}: {'; '.join(filter(None, parts))}"

    @property
    def reason(self) -> str:
        """The rule and the authority. Empty where `grounds` says all."""
        return f"{self._rule_line} {self._authority_line}" if self.has_rule else ""

    @property
    def _rule_line(self) -> str:
        return f"{self.explanation} [{self.clause}]" if self.clause else self.explanation

    @property
    def _authority_line(self) -> str:
        return text("verdict.authority", self.language, authority=self.authority.removesuffix("."))

    @property
    def authority(self) -> str:
        """On whose word the verdict stands."""
        verdict, language = self
        if verdict.basis == "ruling":
            if ruling := verdict.ruling:
                who = {"member": ruling.member, "date": show_day(ruling.made_at, language)}
                return text("verdict.by_ruling", language, reason=ruling.reason, **who)
            return text("verdict.by_house_rule", language)
        if verdict.basis == "closed-list" and verdict.closed_list:
            key = "verdict.on_list" if verdict.verdict == "valid" else "verdict.not_on_list"
            return text(key, language, name=verdict.closed_list.name)
        if verdict.basis == "spelling":
            return text("verdict.by_spelling", language)
        if verdict.outcome.evidence in BY_LIST:
            return text("verdict.by_list_evidence", language)
        sources = _witnesses(verdict)
        names = ", ".join(term("source", source, language) for source in sources)
        if verdict.basis == "dictionary":
            return names
        if any(source in DICTIONARIES or is_rulebook(source) for source in sources):
            return text("verdict.by_stand_ins", language, sources=names)
        return text(
            "verdict.by_open_data" if names else "verdict.by_nothing", language, sources=names
        )

    @property
    def advice(self) -> list[str]:
        verdict, language = self
        lines = self.notes
        named = *verdict.corrections, *_meant_spellings(verdict)[:MOST_NAMED]
        if others := [word for word in verdict.spellings if word not in named]:
            lines.append(text("verdict.spellings", language, words=", ".join(others)))
        if self.addresses:
            look_up = verdict.look_up[: None if self.needs_dictionary else 1]
            key = "verdict.look_up_guessed" if verdict.guesses else "verdict.look_up"
            lines.append(text(key, language, words=", ".join(look_up)))
        return lines

    @property
    def needs_dictionary(self) -> bool:
        """A reading that would pass awaits the dictionary. Other look-ups are a last resort."""
        verdict = self.verdict
        is_open = verdict.verdict == "unknown" and bool(verdict.matches)
        return is_open and not (cites_reading(verdict) or is_miswritten(verdict))

    @property
    def addresses(self) -> list[tuple[str, str, str]]:
        """Those of `look_up_links` that are worth a line."""
        if is_miswritten(self.verdict):
            return []
        return look_up_links(self.verdict)[: None if self.needs_dictionary else 1]

    @property
    def notes(self) -> list[str]:
        return [*filter(None, [self.doubt]), *self.remarks]

    @property
    def remarks(self) -> list[str]:
        verdict, language = self
        lines = [note.text(language) for note in verdict.notes]
        if not verdict.unsure:
            lines += _spelling_faults(verdict, language)
        if verdict.awaits_list:
            lines.append(text("verdict.awaits_list", language))
        if verdict.ruleset.advice:
            lines.append(text("verdict.advice", language))
        return lines

    @property
    def headwords(self) -> list[dict[str, Any]]:
        """The readings that speak for the word, gathered by headword."""
        verdict, language = self
        gathered: dict[tuple[str, str, Answer], dict[str, Any]] = {}
        for reading, outcome in [] if verdict.evidence == MISSPELLING else verdict.reasons():
            kind = kind_of(reading, language)
            rule = rule_met(verdict.ruleset, reading.analysis, outcome)
            entry = gathered.setdefault(
                (reading.lemma, kind, outcome.verdict),
                {
                    "lemma": reading.lemma,
                    "kind": kind,
                    "verdict": outcome.verdict,
                    "explanation": rule.explanation(language),
                    "strength": shown_strength(reading.analysis),
                    "forms": {},
                },
            )
            entry["forms"][describe(reading.analysis, language)] = None
        return list(gathered.values())


def cited_forms(testimony: Testimony, language: Language) -> str:
    """The list, and the forms of the headword that it has or lacks."""
    key = "verdict.list_held" if testimony.listed == "held" else "verdict.list_lacked"
    return text(key, language, name=testimony.name, forms=", ".join(testimony.forms))


def may_lack_diacritics(verdict: Verdict) -> bool:
    """So little speaks for it that a word with other diacritics was more likely meant."""
    is_weak = verdict.evidence in (NO_SOURCE, WEAKLY_FORBIDDEN)
    return verdict.unsure and is_weak and verdict.may_be_misspelt


def _meant_spellings(verdict: Verdict) -> tuple[str, ...]:
    return verdict.spellings if verdict.spellings and may_lack_diacritics(verdict) else ()


def is_miswritten(verdict: Verdict) -> bool:
    return verdict.evidence in (MISSPELLING, IMPOSSIBLE) or bool(_meant_spellings(verdict))


def _spelling_faults(verdict: Verdict, language: Language) -> list[str]:
    if right := verdict.corrections:
        key = "verdict.correctly" if verdict.unsure else "verdict.misspelling_of"
        return [text(key, language, words=", ".join(right[:MOST_NAMED]))]
    fault = verdict.evidence == IMPOSSIBLE and impossibility(verdict.form)
    return [fault[language]] if fault else []


def headword(reading: Reading, language: Language) -> str:
    """Such as "hrad (noun, masculine inanimate)" or "strýcův (possessive, from strýc)"."""
    analysis = reading.analysis
    if reading.base and analysis.traits.derivation:
        kind = term("derivation", analysis.traits.derivation, language)
        return text("verdict.derived", language, lemma=reading.lemma, kind=kind, base=reading.base)
    kind = describe_class(analysis.features, language)
    if INFERRED in analysis.traits.sources:
        kind += f"; {term('source', INFERRED, language)}"
    return f"{reading.lemma} ({kind})"


def kind_of(reading: Reading, language: Language) -> str:
    """`headword` without the lemma."""
    return headword(reading, language).removeprefix(reading.lemma).strip()


def cites_reading(verdict: Verdict) -> bool:
    """A doubtful word whose first reading is banned is cited by the ban, not by its own rule."""
    return verdict.outcome.evidence in (OUTWEIGHED, WEAKLY_FORBIDDEN)


def cited_rule(verdict: Verdict) -> Rule:
    if not cites_reading(verdict):
        return verdict.ruleset.rule(verdict.rule)
    reading, outcome = verdict.judged()[0]
    return rule_met(verdict.ruleset, reading.analysis, outcome)


def rule_met(ruleset: Ruleset, analysis: Analysis, outcome: Outcome) -> Rule:
    """The rule to cite for a reading. A doubtful one that is banned too is cited by the ban."""
    is_banned = outcome.evidence == WEAKLY_FORBIDDEN
    return ruleset.rule_for(analysis) if is_banned else ruleset.rule(outcome.rule)


def links(verdict: Verdict) -> dict[str, str]:
    """Where to settle an `unknown`, by site. Empty for other verdicts."""
    first: dict[str, str] = {}
    for site, _, url in look_up_links(verdict):
        first.setdefault(site, url)
    return first


def look_up_links(verdict: Verdict) -> list[tuple[str, str, str]]:
    """The site, the word and the address for each headword that would settle an `unknown`."""
    return [
        (site.id, word, site.search_url(word))
        for head in verdict.headwords_to_look_up.items()
        for site in DICTIONARY_SITES.values()
        for word in [site.spelling(Headword(*head))]
    ]


def _deciding(verdict: Verdict) -> Outcome:
    """Where a forbidden reading outweighs a weak one, it is the reason."""
    return verdict.judged()[0][1] if verdict.outcome.evidence == OUTWEIGHED else verdict.outcome


def _witnesses(verdict: Verdict) -> list[str]:
    """The sources of the deciding readings, or the dictionaries whose silence decided."""
    ruleset = verdict.ruleset
    rank = _deciding(verdict).rank
    deciding = [each.analysis.traits for each, its in verdict.judged() if its.rank == rank]
    sources = list(dict.fromkeys(source for traits in deciding for source in traits.sources))
    if verdict.basis != "dictionary":
        return sources
    return [source for source in sources if source in ruleset.official] or sorted(
        ruleset.dictionaries
    )
