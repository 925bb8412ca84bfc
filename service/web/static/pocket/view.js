// A play's verdict, drawn as the judge page draws it.
import { element, t } from "../page.js";

function badge(verdict) {
  return element("span", { class: `badge ${verdict.verdict}` }, verdict.label);
}

function marked(verdict) {
  if (verdict.verdict === "valid") return verdict.form;
  return element("mark", { class: verdict.verdict, title: verdict.label }, verdict.form);
}

export function banner(verdicts, play, scope) {
  const tournament = scope === "tournament";
  const single = scope === "word" && verdicts[0];
  const played = verdicts.map(({ form }) => form).join(" · ");
  const words =
    single || tournament ? played : verdicts.flatMap((each) => [" · ", marked(each)]).slice(1);
  const [worst] = verdicts;
  const grounds = tournament
    ? play.grounds
    : worst.lead && (single ? worst.lead : `${worst.form.toUpperCase()}: ${worst.lead}`);
  const facts = single && {
    "data-rule": single.rule,
    "data-evidence": single.evidence,
    "data-headword": single.headword,
  };
  return element(
    "section",
    {
      class: `verdict ${play.verdict} likely-${play.likely}`,
      id: "verdict",
      "data-verdict": play.verdict,
      "data-likely": play.likely,
      ...facts,
    },
    document.getElementById(`sign-${play.verdict}`).content.cloneNode(true),
    element("h1", {}, play.title),
    element("p", { class: played.length > 12 ? "played long" : "played", lang: "cs" }, words),
    grounds ? element("p", { class: "grounds" }, grounds) : null,
    element("p", { class: "under" }, play.remarks),
  );
}

function headword({ lemma, kind }) {
  return [element("b", { lang: "cs" }, lemma), " ", element("span", { class: "muted" }, kind)];
}

function fact(name, text, aside) {
  const muted = aside && element("span", { class: "muted" }, ` (${aside})`);
  return text ? [element("dt", {}, t(name)), element("dd", {}, text, muted || null)] : [];
}

/** The open sources behind the verdicts, folded away. */
export function origin(verdicts) {
  const lines = verdicts
    .filter((each) => each.hasRule && each.byOpenData)
    .map((each) => element("p", { class: "hint" }, `${each.form.toUpperCase()}: ${each.authority}`));
  const summary = element("summary", {}, t("judge.authority"));
  return lines.length > 0 && element("details", { class: "origin" }, summary, lines);
}

/** Why one word got its verdict. `link` makes the link that asks for another word. */
export function reasons(verdict, { link, alone, isFirst }) {
  const [first, ...others] = verdict.reasons;
  const hints = [verdict.doubt, ...verdict.notes.split("\n")].filter(Boolean);
  return element(
    "article",
    { class: "card reasons" },
    alone
      ? element("h2", { class: "visually-hidden" }, t("judge.reasons"))
      : element(
          "h2",
          { class: "row spread" },
          element("span", { class: "spelt", lang: "cs" }, verdict.form),
          badge(verdict),
        ),
    verdict.lead && !isFirst ? element("p", {}, verdict.lead) : null,
    verdict.corrections.length > 0 &&
      element("p", { class: "row" }, t("judge.corrections"), verdict.corrections.map(link)),
    verdict.respellings.length > 0 &&
      element("p", { class: "row" }, t("judge.spellings"), verdict.respellings.map(link)),
    element(
      "dl",
      { class: "facts" },
      fact("judge.gloss", verdict.gloss),
      fact("judge.headword", first && headword(first)),
      fact("judge.form", first?.forms, first?.strength),
      verdict.leadsWithRule
        ? fact("judge.clause", verdict.clause)
        : fact("judge.clause", verdict.hasRule && verdict.explanation, verdict.clause),
      fact("judge.authority", verdict.hasRule && !verdict.byOpenData && verdict.authority),
    ),
    hints.map((hint) => element("p", { class: "hint" }, hint)),
    others.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, t("judge.other_readings", { count: others.length })),
        element(
          "ul",
          { class: "readings" },
          others.map((each) =>
            element(
              "li",
              {},
              headword(each),
              `: ${each.forms}`,
              element("br"),
              badge(each),
              " ",
              element("span", { class: "hint" }, each.explanation),
            ),
          ),
        ),
      ),
  );
}
