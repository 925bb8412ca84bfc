"""Writes `home`, `files`, answers.json and interface.json. It must be run by the released commit.

Copy this folder into a checkout of 395ccea, install that, and there run

    python -m tests.released.record PATH/TO/ITS/slovo

Never record again to make a test pass: users have homes like this one.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

from tests.released import questions as ask
from tests.released.questions import FILES, HERE
from tests.support import dictionary_pages as made
from tests.support.manifests import write_toy_manifest
from tests.support.server import ROOT, Server

RELEASE = "395ccea"
OWN_FILES = {
    "rulesets/klub.toml": 'extends = "kriskros"\ntitle = "Klub"\ndrop = ["interjection"]\n\n'
    '[[rule]]\nid = "vocative"\nbefore = "oblique-case"\neffect = "allow"\n'
    'when = { word_class = "noun", case = 5 }\n\n'
    '[[rule]]\nid = "our-words"\neffect = "allow"\nwords = ["blog"]\n',
    "components/scracker-dice.txt": "A1 E1 I2 O1 U3 Y4\n",
    "components/qwixx-track-a.txt": "".join(f"red {n} {n}\nblue {n} {n}\n" for n in range(2, 10)),
}
INPUTS = {
    "words.txt": "ač\nže\nkos\nles\nosa\nxyz\n",
    # A wrong score, and a rack that cannot make its play.
    "wrong.gcg": "#player1 A A\n#player2 B B\n>A: ADHRSTY 8H HRAD +99 99\n"
    ">B: EKLMNOS 8H ....Y +7 7\n",
}
PAGES = [
    made.ssjc_page("<matka,> -y {ž. (2. mn.} -tek) /rodička;/ #→# <matčin,> -ina, -ino {příd.}"),
    made.ssjc_page("<chalupa,> -y {ž.} /stavení/"),
    made.ssjc_page("<robotěz,> -u {m. zast.} /smyšlené slovo/"),
    made.prirucka_entry("zelený", "2. stupeň: zelenější", "3. stupeň: nejzelenější"),
    made.prirucka_entry(
        "šiška",
        "rod: ž.",
        table=made.declension(
            "šiška šišky šišce šišku šiško šišce šiškou",
            "šišky šišek šiškám šišky šišky šiškách šiškami",
        ),
        ssjc=["<šiška,> -y {ž. (2. mn.} -šek) /plod/"],
    ),
]
COMMITTEE = """
    import list words.txt --rules cas --lengths 2-3 --name Seznam
    ruling ban hrad --reason "příliš snadné; ano" --by A
    ruling admit mrakobor --headword --pos noun --gender mi --reason "slovo klubu" --by A
    ruling ban žena --headword --reason zkouška --by B
    ruling ban les --reason omyl --by A
    ruling revoke 4 --reason "byl to omyl" --by B
    ruling ban chata --rules klub --reason =klub --by B
    ruling propose blog --rules cas --reason běžné --by B
    ruling propose xyzzy --reason žert --by B
    ruling propose kos --ban --reason pták --by A
    ruling accept 1 --by A
    ruling decline 2 --reason ne --by A
    game board add board.txt --name malá
"""
# How each starts, its moves, and the moves that the tests go on with.
GAMES = [
    (
        "kriskros",
        "8H cha?ta, challenge, 2B hrad, challenge, 2B lesy, 12B xyz, challenge, valid xyz, pass,"
        " undo, x 3",
        "4B kosa, challenge",
    ),
    ("kriskros --rules klub --board malá --clock 0", "1A blog, challenge, pass", "3A hrade"),
    ("scrabble", "8H hrad, challenge, H8 hra, pass, end, ab, e?", "undo, ee"),
    ("scrabble --seed 1", "pass, 8H osev, challenge, invalid osev, pass, x vv", "pass, 8H oe"),
    ("kriskros --seed 1 --check --clock 0", "pass, 8H nos, pass, x ě", "pass, x ž"),
    ("scrabble-en", "8H word, challenge, valid word, H8 wax, challenge", "invalid wax"),
    (
        "scracker --variant notebook",
        "throw a e o u y, A: word dům / d m ' g n, B: word les / l s t k r, vote dům 2 0, score",
        "deal, throw a a e i o",
    ),
    ("scracker --variant chips --seed 1", "raise 2, keep, call, keep", "raise 3, keep, fold"),
    ("scracker --variant six --seed 1", "word hi, vote 2 0, score, exchange n", "exchange j"),
    ("qwixx", "throw 41 1236, B: yellow, next, blue 10, throw 22 1111, next, next", "undo, red 3"),
    ("qwixx --board a --seed 1", "A: yellow, B: green, next, next, move 3", "next, next, next"),
    ("knister", "8, C3, B: A1, throw 3 4, B2, undo, B3", "B: E5, 12"),
    ("knister --seed 1", "A1, A1, B1, C2, C1", "D4, E5"),
    ("scracker --seed 2", "keep, keep, keep, keep, A: none, B: none, score", "deal"),
]
# Left out of a game's view: texts may be reworded, and a clock runs.
UNSTABLE = {"status", "label", "arithmetic", "reason", "advice", "text", "name", "links", "left"}
UNSTABLE |= {"combination", "combinations"}
EXPORTED_GAMES = (1, 2, 3, 4)
PLACEHOLDERS = {"{id}": "1", "{table}": "rulings", "{format}": "csv", "{language}": "en"}


def slovo(*arguments, stdin=""):
    command = [sys.argv[1], *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode in (0, 1), (arguments, done.stderr)
    return SimpleNamespace(status=done.returncode, out=done.stdout, err=done.stderr)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def write_home(home, scratch):
    write(FILES, INPUTS)
    # The source is kept beside its manifest, since the toy words may change.
    manifest = write_toy_manifest(FILES)
    manifest.write_text(re.sub(r"paths = .*\n", "", manifest.read_text("utf-8")), "utf-8")
    slovo("build", "--sources", manifest)
    write(home, OWN_FILES)
    write(scratch, INPUTS | {"board.txt": "3S . 2P . 2S . 3P\n" * 7})
    write(scratch / "pages", {f"{number}.html": page for number, page in enumerate(PAGES)})
    slovo("import", "pages", "pages")
    for line in COMMITTEE.strip().splitlines():
        slovo(*shlex.split(line))
    for name in "AB":
        slovo("member", "add", name, stdin=ask.PASSWORD.replace("A", name))
    for number, (start, moves, _) in enumerate(GAMES, 1):
        slovo("game", "start", *start.split(), "A", "B")
        for move in moves.split(", "):
            slovo("game", "move", number, *move.split())
    with Server(home) as server:
        server.client().post("/", data={"word": "nesu hradem", "rules": "cas"})
        server.client().post("/", data={"word": "xyzzy", "tournament": "1"})
    for number in EXPORTED_GAMES:
        slovo("game", "export", number, "-o", FILES / f"game-{number}.gcg")
    slovo("ruling", "export", FILES / "rulings.csv")
    unwanted = shutil.ignore_patterns("*.lock", "*.revising", "sources")
    shutil.copytree(home, HERE / "home", ignore=unwanted)


def stable(value):
    if isinstance(value, list):
        return [stable(each) for each in value]
    if isinstance(value, dict):
        return {key: stable(each) for key, each in value.items() if key not in UNSTABLE}
    return value


def answers(home):
    found = {}
    for rules in ask.RULESETS:
        found[f"verdicts {rules}"] = ask.verdicts(slovo, rules)
        found[f"export {rules}"] = " ".join(ask.exported(slovo, rules))
    for line in (*ask.RECORDS, *ask.SEARCHES):
        found[line] = ask.objects(slovo, *line.split())
    with Server(home) as server:
        found["challenges"] = ask.fetched(server.http.get("/committee/challenges.json"))["rows"]
    found["links"] = {n: ask.control(slovo, n) for n in range(1, len(GAMES) + 1)}
    for number, (_, _, moves) in enumerate(GAMES, 1):
        found[f"game {number}"] = stable(ask.game(slovo, number))
        for move in moves.split(", "):
            slovo("game", "move", number, *move.split())
        found[f"game {number} moves"] = moves.split(", ")
        found[f"game {number} then"] = stable(ask.game(slovo, number))
    return found


def routes():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "service" / "web").rglob("*.py"))
    found = []
    for method, path in re.findall(r'(?<![.\w])(get|post)\("(/[^"]*)", ', code):
        found.append(f"{method.upper()} {re.sub('{.*?}', lambda m: PLACEHOLDERS[m[0]], path)}")
    return sorted(found)


def interface(home):
    games = range(1, len(GAMES) + 1)
    parts = {"command line": ask.command_line(), "python": ask.python_names()}
    with Server(home) as server:
        parts["server keys"] = ask.server_keys(server.http, games)
    shutil.rmtree(home)
    ask.copy_home(home)
    parts["command keys"] = ask.command_keys(slovo, games)
    found = {"routes": routes()}
    for part, groups in parts.items():
        assert all(groups.values()), groups
        found |= {f"{part}: {name}": sorted(names) for name, names in groups.items()}
    return found


def save(name, entries):
    def compact(value):
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    lines = ",\n".join(f"{compact(key)}:{compact(value)}" for key, value in entries.items())
    write(HERE, {f"{name}.json": f"{{\n{lines}\n}}\n"})


def main(scratch):
    head = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=ROOT, text=True)
    if not head.startswith(RELEASE):
        sys.exit(__doc__)
    for folder in (HERE / "home", FILES):
        shutil.rmtree(folder, ignore_errors=True)
    os.chdir(scratch)  # so that the stores get short names of files, and no paths
    os.environ.update(SLOVO_HOME=str(scratch / "written"), SLOVO_LANG="en")
    write_home(scratch / "written", scratch)
    for name, gather in {"answers": answers, "interface": interface}.items():
        os.environ["SLOVO_HOME"] = str(scratch / name)
        ask.copy_home(scratch / name)
        save(name, gather(scratch / name))
    os.chdir(ROOT)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
