"""Real entries of all classes, from their pages and as plain text, against the full edition."""

import json

import pytest

from lexicon.support.textfile import Decoder
from service.dictionaries.pasting import Paste
from service.dictionaries.saved import import_pages
from service.judge import Judge

pytestmark = pytest.mark.real_data


def holds(verdict, expected):
    return verdict != expected[4:] if expected.startswith("not-") else verdict == expected


@pytest.mark.parametrize("way", ["page", "text"])
def test_every_expected_verdict_holds(shared, real, way):
    folder = shared / "samples/ssjc/skeletons"
    entries = list(map(json.loads, (folder / "entries.jsonl").read_text("utf-8").splitlines()))
    wrong = []
    for entry in entries:
        if way == "page":
            assert import_pages(real, [folder / entry["page"]], print, Decoder()).pages == 1
        else:
            Paste(real, entry["text"]).store("Jana")
        judge = Judge(real)
        for case in entry["expect"]:
            (verdict,) = judge.check_many([case["word"]], case["rules"])
            if not holds(verdict.verdict, case["verdict"]):
                wrong.append((case["word"], case["rules"], verdict.verdict, verdict.rule))
        # Each entry is to stand alone.
        for file in [real / "dictionaries.db", *(real / "cache").glob("*.supplement.db")]:
            file.unlink()
    assert (len(entries), wrong) == (34, [])
