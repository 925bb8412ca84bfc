// A play's verdict, drawn as the judge page draws it.
import { element, t } from "../page.js";

function answerOf({ verdict, likely }) {
  return verdict === "unknown" ? t(`verdict.likely_${likely}`) : t(`web.verdict_${verdict}`);
}

function badge(verdict) {
  return element("span", { class: `badge ${verdict.verdict}` }, verdict.likely ? answerOf(verdict) : t(`web.verdict_${verdict.verdict}`));
}

/** One bad word fails a play. In a tournament a firm refusal would point to its word. */
function wholePlay(verdicts, tournament) {
  const failed = verdicts.filter(({ verdict }) => verdict === "invalid");
  const firm = !tournament && failed.some(({ provisional }) => !provisional);
  const open = verdicts.some(({ verdict }) => verdict === "unknown");
  const verdict = failed.length ? "invalid" : open ? "unknown" : "valid";
  return {
    verdict,
    likely: verdicts.every(({ likely }) => likely === "valid") ? "valid" : "invalid",
    provisional: verdict !== "unknown" && !firm && verdicts.some(({ provisional }) => provisional),
  };
}

export function banner(verdicts, rules, tournament) {
  const play = wholePlay(verdicts, tournament);
  const single = !tournament && verdicts.length === 1 && verdicts[0];
  const scope = single ? "word" : "play";
  const played = verdicts.map(({ form }) => form).join(" · ");
  const under = [
    rules.title,
    play.verdict === "unknown" && t("pocket.only_recommended"),
    play.provisional && t("judge.provisional"),
    rules.advice && t("judge.advice"),
  ];
  const facts = single && { "data-rule": single.rule, "data-evidence": single.evidence, "data-headword": single.headword };
  return element(
    "section",
    { class: `verdict ${play.verdict}`, id: "verdict", "data-verdict": play.verdict, "data-likely": play.likely, ...facts },
    document.getElementById(`sign-${play.verdict}`).content.cloneNode(true),
    element("h1", {}, t(play.verdict === "unknown" ? `pocket.${scope}_likely_${play.likely}` : `judge.${scope}_${play.verdict}`)),
    element("p", { class: played.length > 12 ? "played long" : "played", lang: "cs" }, played),
    element("p", { class: "under" }, under.filter(Boolean).join(" · ")),
  );
}

function headword({ lemma, kind }) {
  return [element("b", { lang: "cs" }, lemma), " ", element("span", { class: "muted" }, kind)];
}

function fact(name, text, aside) {
  const muted = aside && element("span", { class: "muted" }, ` (${aside})`);
  return text ? [element("dt", {}, t(name)), element("dd", {}, text, muted || null)] : [];
}

/** Why one word got its verdict. `respellings` are links. */
export function reasons(verdict, respellings, alone) {
  const misspelt = verdict.evidence === "misspelling";
  const readings = verdict.readings.filter((each) => !misspelt && !(verdict.likely === "valid" && each.forbidden));
  const [first, ...others] = readings;
  // An answer names its authority unless a reading is the reason.
  const reason = verdict.authority || !first ? verdict : first;
  const hints = [verdict.hint, ...verdict.notes.split("\n")].filter(Boolean);
  return element(
    "article",
    { class: "card reasons" },
    alone
      ? element("h2", { class: "visually-hidden" }, t("judge.reasons"))
      : element("h2", { class: "row spread" }, element("span", { class: "spelt", lang: "cs" }, verdict.form), badge(verdict)),
    verdict.grounds ? element("p", { class: "lead" }, verdict.grounds) : null,
    verdict.gloss ? element("p", {}, t("verdict.gloss", verdict)) : null,
    element(
      "dl",
      { class: "facts" },
      fact("judge.headword", first && headword(first)),
      fact("judge.form", first?.forms, first?.strength),
      fact("judge.clause", (first || !verdict.unsure) && reason.explanation, reason.clause),
      fact("judge.authority", reason.authority),
    ),
    hints.map((hint) => element("p", { class: "hint" }, hint)),
    respellings.length > 0 && element("p", { class: "row" }, t("judge.spellings"), respellings),
    others.length > 0 &&
      element(
        "details",
        {},
        element("summary", {}, t("judge.other_readings", { count: others.length })),
        element(
          "ul",
          { class: "readings" },
          others.map((each) =>
            element("li", {}, headword(each), `: ${each.forms}`, element("br"), badge(each), " ", element("span", { class: "hint" }, each.explanation)),
          ),
        ),
      ),
  );
}
