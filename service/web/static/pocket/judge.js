// Looking a verdict up. It knows no rule: service/web/pocket/answers.py works them all out.
import { t } from "../page.js";
import { fromSteps, openWords } from "./words.js";

const ANSWER = [
  [
    "verdict",
    "likely",
    "rule",
    "evidence",
    "label",
    "grounds",
    "doubt",
    "explanation",
    "clause",
    "authority",
    "notes",
  ],
  [
    "provisional",
    "unsure",
    "mayBeMisspelt",
    "citesReading",
    "headline",
    "place",
    "leadsWithRule",
    "mayLackDiacritics",
    "byOpenData",
    "citesList",
  ],
];
const READING = [
  ["verdict", "label", "kind", "plainKind", "forms", "strength", "explanation", "clause", "authority"],
  ["order", "outweighs", "overridden", "forbidden"],
];
const MOST_RESPELLINGS = 3000;

export function normalise(word) {
  return word
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .trim()
    .toLowerCase()
    .normalize("NFC");
}

export function openJudge({ words, rulesets, texts, spelling, glosses }) {
  const matches = openWords(words);
  for (const { profiles } of Object.values(rulesets)) profiles.readings = fromSteps(profiles.readings);
  const slips = spelling.slips.map(([, pattern, right]) => [new RegExp(pattern, "g"), right]);
  const own = (table, key) => (Object.hasOwn(table, key) ? table[key] : undefined);
  const record = ([worded, plain], row) =>
    Object.fromEntries(
      [...worded, ...plain].map((name, n) => [name, n < worded.length ? texts[row[n]] : row[n]]),
    );

  /** The outcome of the lowest place, or the one that it turns into when another outweighs it. */
  function best(rules, found) {
    const numbers = found.map(({ profile }) => rules.profiles.outcome[profile]);
    const [lowest = 0] = numbers.sort(
      (one, other) => rules.outcomes[one].place - rules.outcomes[other].place,
    );
    const outweighed = rules.outcomes[lowest].outweighed;
    return outweighed !== null && numbers.some((n) => rules.outcomes[n].outweighs)
      ? outweighed
      : lowest;
  }

  /** A form's matches as the ruleset's lists leave them. One that they move has `cited`. */
  function matchesUnder(rules, form) {
    return matches(form)
      .filter(({ profile }) => !rules.hidden[profile])
      .map((match) => {
        for (const [swap, cited] of own(rules.moved, `${match.lemma}\t${match.base}`) ?? []) {
          const profile = rules.swaps[swap][match.profile];
          if (profile !== undefined) return { ...match, profile, cited: texts[cited] };
        }
        return match;
      });
  }

  function decide(rules, form) {
    const found = matchesUnder(rules, form);
    const outcome = best(rules, found);
    const isListed = Boolean(own(rules.listed, form.slice(0, 3))?.includes(` ${form.slice(3)} `));
    const [exception, ruled] = own(rules.exceptions, form) ?? [];
    const misspelt = rules.spelling.find(([pattern]) => new RegExp(pattern, "u").test(form));
    const byLength = rules.lengths[[...form].length] ?? rules.lengths[0];
    const answer = record(
      ANSWER,
      rules.answers[misspelt?.[1] ?? exception ?? byLength[Number(isListed)][outcome]],
    );
    const rows =
      ruled ??
      found.flatMap(({ lemma, base, profile }) =>
        rules.profiles.readings[profile].map((n) => [lemma, base, n]),
      );
    const { cited } = found.find(({ profile }) => rules.profiles.outcome[profile] === outcome) ?? {};
    return {
      ...answer,
      grounds: answer.citesList && cited ? `${answer.grounds} ${cited}` : answer.grounds,
      form,
      outcome,
      readings: inOrder(rules, form, rows, answer.evidence === "outweighed"),
      gloss: own(glosses, form) ?? "",
      isCommon: found.some(({ profile }) => rules.profiles.isCommon[profile]),
      isKnown: found.some(({ profile }) => rules.profiles.isKnown[profile]),
    };
  }

  function inOrder(rules, form, rows, outweighed) {
    const all = rows.map(([lemma, base, number]) => {
      const reading = record(READING, rules.readings.map((column) => column[number]));
      const kind = base ? reading.kind.replace("{base}", () => base) : reading.plainKind;
      return { ...reading, lemma, kind };
    });
    const alike = ({ lemma }) => [...lemma, ""].findIndex((letter, at) => letter !== form[at]);
    all.sort(
      (one, other) =>
        rules.orders[one.order] - rules.orders[other.order] || alike(other) - alike(one),
    );
    if (outweighed) all.sort((one, other) => other.outweighs - one.outweighs);
    const standing = all.filter((reading) => !reading.overridden);
    return standing.length ? standing : all;
  }

  function corrections(rules, form) {
    const changes = (form.length <= spelling.longest ? slips : []).flatMap(([wrong, right]) =>
      [...form.matchAll(wrong)].map((at) => [at.index, at.index + at[0].length, right]),
    );
    const changed = (word, [start, end, right]) => word.slice(0, start) + right + word.slice(end);
    const common = (forms) =>
      [...new Set(forms)]
        .filter((each) => matches(each).length)
        .map((each) => decide(rules, each))
        .filter((each) => each.isCommon);
    let right = common(changes.map((change) => changed(form, change)));
    if (!right.length && form.length >= spelling.twoSlipsFrom) {
      const twice = (first) =>
        changes
          .filter(([later]) => first[1] <= later)
          .map((second) => changed(changed(form, second), first));
      right = common(changes.flatMap(twice));
    }
    right.sort(
      (one, other) => rules.outcomes[one.outcome].place - rules.outcomes[other.outcome].place,
    );
    return right.filter((each) => !rules.outcomes[each.outcome].firm).map((each) => each.form);
  }

  function nameMisspelling(rules, verdict) {
    const right = corrections(rules, verdict.form);
    const words = right.slice(0, 3).join(", ");
    const [, fault] =
      spelling.impossible.find(([wrong]) => new RegExp(wrong).test(verdict.form)) ?? [];
    if (!verdict.unsure || !(words || fault)) return { corrections: right };
    const evidence = words ? "misspelling" : "impossible-spelling";
    return {
      corrections: right,
      evidence,
      ...miswritten(
        `${spelling.sentences[evidence]} ${words ? t("verdict.correctly", { words }) : fault}`,
      ),
    };
  }

  function miswritten(grounds) {
    return { grounds, doubt: "", leadsWithRule: false, mayLackDiacritics: false };
  }

  /** A verdict of `check` with what costs more look-ups: other spellings, and so its `lead`. */
  function advised(verdict, name) {
    const others = verdict.verdict === "valid" ? [] : respellings(verdict, rulesets[name]);
    const words = others.slice(0, 3).join(", ");
    const isMeant = words && verdict.mayLackDiacritics && !verdict.isKnown;
    const worded = { ...verdict, ...(isMeant && miswritten(t("verdict.diacritics", { words }))) };
    return {
      ...worded,
      lead: worded.leadsWithRule ? worded.explanation : worded.grounds,
      respellings: others.filter((word) => !verdict.corrections.includes(word)),
    };
  }

  /** The verdict on one word. `headword` is that of its first reading. */
  function check(word, name) {
    const verdict = decide(rulesets[name], normalise(word));
    const named =
      verdict.mayBeMisspelt && !verdict.isKnown ? nameMisspelling(rulesets[name], verdict) : {};
    const [first] = verdict.readings;
    const { explanation, clause } = verdict.citesReading ? first : verdict;
    const reasons = verdict.readings.filter(
      (each) => named.evidence !== "misspelling" && !(verdict.likely === "valid" && each.forbidden),
    );
    return {
      ...verdict,
      corrections: [],
      ...named,
      headword: first?.lemma ?? "",
      reasons,
      explanation,
      clause,
      authority: verdict.authority || (first?.authority ?? ""),
      hasRule: !verdict.unsure || (Boolean(first) && named.evidence !== "misspelling"),
    };
  }

  /** The wording of a whole play. `scope` is "word", "play" or "tournament". */
  function play(verdicts, name, scope) {
    const bits = verdicts.reduce((all, { headline }) => all | (1 << headline), 0);
    return rulesets[name].wordedPlays[rulesets[name].plays[scope][bits]];
  }

  /** Words that differ only in diacritics, valid ones first. A known word gets only those. */
  function respellings({ form, readings }, rules) {
    let forms = [""];
    for (const letter of form) {
      forms = forms.flatMap((start) =>
        (own(spelling.accents, letter) ?? [letter]).map((each) => start + each),
      );
      if (forms.length > MOST_RESPELLINGS) return [];
    }
    const known = forms
      .filter((each) => each !== form && matchesUnder(rules, each).length)
      .sort(new Intl.Collator("cs").compare)
      .map((each) => decide(rules, each));
    const valid = known.filter((each) => each.verdict === "valid");
    const isOffered = (each) => each.verdict !== "valid" && !rules.outcomes[each.outcome].firm;
    return [...valid, ...(readings.length ? [] : known.filter(isOffered))].map((each) => each.form);
  }

  /** A phone's keyboard adds a full stop after two spaces. That of an abbreviation is meant. */
  function withoutStop(word, name) {
    const bare = word.replace(/\.+$/, "");
    const isMeant = ({ profile }) => rulesets[name].abbreviations.includes(profile);
    return matches(bare).some(isMeant) ? word : bare;
  }

  return { check, advised, withoutStop, play, rulesets };
}
