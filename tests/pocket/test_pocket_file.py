"""The saved pocket judge, in Chromium with no network."""

import json
import random
import re
from itertools import combinations, product
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from lexicon.alphabet import LETTERS
from lexicon.edition.lexeme_file import as_json
from service.judge import Judge
from service.judge.wording import WordedVerdict
from service.stores.sources.lists import ClosedLists
from tests.support.browser import fits_the_screen
from tests.support.clubs import club, rule
from tests.support.dictionary_pages import ssjc_page
from tests.support.lists import FORMS, import_blex

pytestmark = pytest.mark.browser

FACTS = ("verdict", "likely", "evidence", "rule", "provisional", "headword")
FACTS += ("explanation", "clause")


@pytest.fixture
def pocket(slovo, open_page, tmp_path):
    def opened(*rulesets, language="en"):
        path = tmp_path / "pocket.html"
        options = [part for name in rulesets for part in ("--rules", name)]
        assert slovo("pocket", "-o", path, "--lang", language, *options).status == 0
        assert path.stat().st_size < 6e6
        page = open_page("about:blank")
        page.context.set_offline(True)
        page.goto(path.as_uri())
        page.wait_for_selector("#word", timeout=60_000)
        return page

    return opened


def seeded_words(home, count):
    """Forms of the edition, short ones as often as long; such forms with a slip; and noise."""
    chance, edition = random.Random(count), Judge(home).edition
    ids = chance.choices(range(1, int(edition.meta["forms"]) + 1), k=count * 35 // 100)
    sql = "SELECT form FROM json_each(?) AS drawn CROSS JOIN forms ON forms.id = drawn.value"
    short = edition.query("SELECT form FROM forms WHERE length <= 5 AND length <= 9")
    rows = edition.query(sql, as_json(ids)) + chance.choices(short, k=len(ids))
    words = [form for (form,) in rows]
    for word in chance.sample(words, count // 4):
        place = chance.randrange(len(word))
        words.append(word[:place] + chance.choice(LETTERS) + word[place + 1 :])
    while len(words) < count:
        words.append("".join(chance.choices([*LETTERS, *"AŽőß", "ch"], k=chance.randint(1, 7))))
    return words


def differences(page, slovo, rules, words):
    lines = slovo("check", "--json", "--rules", rules, "--file", "-", stdin="\n".join(words)).out
    checked = [json.loads(line) for line in lines.splitlines()]
    for answer in checked:
        answer["headword"] = answer["readings"][0]["lemma"] if answer["readings"] else ""
    script = """(asked) => {
        const [words, rules, facts] = JSON.parse(asked);
        const verdicts = words.map((word) => pocketJudge.check(word, rules));
        return JSON.stringify(verdicts.map((verdict) => facts.map((fact) => verdict[fact])));
    }"""
    shown = json.loads(page.evaluate(script, json.dumps([words, rules, FACTS])))
    expected = ([answer[fact] for fact in FACTS] for answer in checked)
    return [row for row in zip(words, shown, expected, strict=True) if row[1] != row[2]][:10]


def amend(home, slovo):
    saved = home.parent / "ssjc.html"
    saved.write_text(
        ssjc_page("<†bratr,> -a {m.} /sourozenec/", "<ťupec,> -pce {m.} /kdo ťupe/"), "utf-8"
    )
    assert slovo("import", "pages", saved).status == 0
    ClosedLists(home).add(
        "Blex", "cas", range(2, 4), ["ťap", "psa", "čud"], glosses={"psa": "míra", "čud": "kouř"}
    )
    ClosedLists(home).add("Ours", "kriskros", range(7, 8), ["kostely", "blemcat"])
    rule(home, "kriskros", "hnát", "ban", scope="headword")
    rule(home, "kriskros", "ťupka", "admit", scope="headword", word_class="noun", gender="f")
    rule(home, "cas", "hradem", "admit")
    return [
        "ťap",
        "psa",
        "čud",
        "blemcat",
        "ženu",
        "ťupky",
        "ťupkou",
        "hradem",
        "bratři",
        "ťupci",
        "constructor",
        "a-b",
    ]


def test_it_equals_check_with_rulings_lists_and_pages(toy, pocket, slovo):
    words = amend(toy, slovo) + [
        form for (form,) in Judge(toy).edition.query("SELECT form FROM forms")
    ]
    own = '[[rule]]\nid = "own"\neffect = "allow"\nwords = ["ťup"]'
    club(toy, "náš klub", f'extends = "kriskros"\ninherit = true\nmin_tiles = 3\n{own}')
    names = ["kriskros", "cas", "scracker", "kriskros-school", "náš klub"]
    page = pocket(*names)
    for name in names:
        assert differences(page, slovo, name, [*words, "ťup", *seeded_words(toy, 1_000)]) == []


def test_it_follows_what_a_list_says_of_headwords_and_cites_it(toy, pocket, slovo):
    import_blex(toy)
    judge, names = Judge(toy), ["cas", "cas-plus", "kriskros", "scracker"]
    words = FORMS + [form for (form,) in judge.edition.query("SELECT form FROM forms")]
    page = pocket(*names)
    script = """([words, rules]) =>
        words.map((word) => pocketJudge.advised(pocketJudge.check(word, rules), rules).lead)"""
    for name in names:
        assert differences(page, slovo, name, words) == []
        leads = [WordedVerdict(judge.check(word, name), "en").lead for word in FORMS]
        assert page.evaluate(script, [FORMS, name]) == leads


@pytest.mark.real_data
def test_it_equals_check_on_a_hundred_thousand_words(real, pocket, slovo):
    words = amend(real, slovo) + seeded_words(real, 100_000)
    page = pocket("kriskros", "cas")
    assert differences(page, slovo, "kriskros", words) == []
    assert differences(page, slovo, "cas", words[::5]) == []


@pytest.mark.real_data
def test_it_leads_with_the_judges_reason(real, pocket):
    page, judge = pocket("cas"), Judge(real)
    words = ["ahoj", "kocka", "zluty", "kockou", "mislet", *seeded_words(real, 400)]
    script = """(words) => words.map((word) => {
        const { lead, doubt } = pocketJudge.advised(pocketJudge.check(word, "cas"), "cas");
        return [word, lead, doubt];
    })"""
    words = [word for word in words if len(word) < 9]  # longer ones have too many spellings
    worded = {word: WordedVerdict(judge.check(word, "cas"), "en") for word in words}
    for word, *shown in page.evaluate(script, words):
        assert shown == [worded[word].lead, worded[word].doubt], word


def test_a_referee_types_a_word_and_reads_the_reasons(toy, pocket):
    page = pocket("kriskros", language="cs")
    page.fill("#word", "HRADEM")
    page.keyboard.press("Enter")
    assert page.get_attribute("#verdict", "data-verdict") == "invalid"
    assert "jen 1. pád" in page.inner_text("#verdict")
    assert "7. pád" in page.inner_text(".reasons")
    for folded in ("Majka", Judge(toy).decider().fingerprint):
        assert folded in page.text_content("body")
        assert folded not in page.inner_text("body")
    assert "Slovník spisovného jazyka českého" in page.inner_text("main")
    assert fits_the_screen(page)


def check(page, words):
    page.fill("#word", words)
    page.keyboard.press("Enter")
    expect(page.locator("#word")).to_have_value("")
    return page.inner_text("#verdict")


def test_tournament_mode_outlasts_a_reload_and_the_referees_details(toy, pocket):
    page = pocket("kriskros")
    mode = page.get_by_label("Tournament mode")
    mode.check()
    page.reload()
    check(page, "nesu xyzzy")
    assert page.locator("mark").count() == 0
    page.get_by_text("Details for the referee").click()
    expect(page.locator("mark")).to_have_text("xyzzy")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.wait_for_selector("#word")
    expect(mode).to_be_checked()
    mode.uncheck()
    page.reload()
    page.wait_for_selector("#word")
    expect(mode).not_to_be_checked()


def test_a_keyboards_stop_is_dropped_and_one_tap_tries_other_rules(toy, pocket):
    page = pocket("kriskros", "cas")
    assert "ATD." in check(page, "atd.")
    assert "PLAY STANDS" in check(page, "nesu hrady.")
    assert "PLAY STANDS" in check(page, "„hrady“ pes... nesu!")
    page.get_by_role("link", name="Scrabble").click()
    expect(page.locator("#verdict .under")).to_contain_text("Scrabble")
    expect(page.locator("#other-rules")).to_be_visible()
    assert "Kris Kros" in check(page, "pes")


def test_the_address_asks_and_a_tournament_names_no_word(toy, pocket, slovo):
    amend(toy, slovo)
    page = pocket("kriskros", "cas")

    def ask(fragment):
        page.goto(f"{page.url.partition('#')[0]}#{fragment}")
        page.evaluate("new Promise(requestAnimationFrame)")
        return page.inner_text("main")

    assert "The right spelling: hrady" in ask("word=hradi&rules=kriskros")
    assert page.get_attribute("#verdict", "data-likely") == "invalid"
    listed = ask("word=psa&rules=cas")
    assert ("míra" in listed, "genitive" in listed) == (True, False)
    assert "instrumental" not in ask("word=nesu+hradem&rules=kriskros&tournament=1")
    assert page.locator("[data-verdict=invalid]:not([data-rule])").count() == 1
    assert "does not have the ruleset" in ask("word=nesu&rules=<b>x</b>")
    assert page.locator("[data-verdict]").count() == 0


def test_a_play_reads_as_on_the_judge_page(toy, pocket, slovo, open_page, visitor):
    amend(toy, slovo)
    page, served = pocket("cas"), open_page("about:blank")
    words = ["ťap", "ťup", "kostelem", "zena"]
    for play, tournament in product([*combinations(words, 1), *combinations(words, 2)], (0, 1)):
        asked = urlencode({"word": " ".join(play), "rules": "cas", "tournament": tournament})
        page.goto(f"{page.url.partition('#')[0]}#{asked}")
        page.evaluate("new Promise(requestAnimationFrame)")
        banner = re.search(
            r'<section class="verdict.*?</section>', visitor.get(f"/?{asked}").text, re.S
        )
        served.set_content(banner[0])
        assert page.text_content("#verdict h1") == served.text_content("h1")
        for part in (".played", ".under"):
            assert page.text_content(f"#verdict {part}") == served.text_content(part).strip()
        leads = (each.locator(".grounds").all_text_contents() for each in (page, served))
        assert len({"".join(lead).lower() for lead in leads}) == 1


def test_without_scripts_it_says_what_to_do(toy, slovo, open_page, tmp_path):
    slovo("pocket", "-o", tmp_path / "pocket.html")
    page = open_page((tmp_path / "pocket.html").as_uri(), javascript=False)
    assert "on an iPhone, ask the host for the link" in page.inner_text("main")
