"""What BUILD_NUMBER stands for. `python -m tests.support.build_number` raises it if that changed.

Add `--same` after a change that gives users no other words, or while the number is unreleased.
"""

import re
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import data
from lexicon.support.digests import digest_of
from lexicon.support.resources import table
from service.build import build
from service.stores.sources import build_number
from service.stores.sources.editions import Editions
from tests.support.manifests import write_toy_manifest

RECORD = Path(__file__).with_suffix(".txt")
_NOT_BUILT_FROM = ("beginner", "evidence", "house-rules", "terms")


def digest(folder):
    """Of the edition that all the toy sources give, and of the data that a build reads."""
    manifest = write_toy_manifest(folder, every_source=True)
    build(folder, lambda message: None, manifest=manifest)
    with closing(Editions(folder).open()) as edition:
        built = edition.id, edition.meta["format"]
    root = Path(data.__file__).parent
    files = [*root.glob("*.toml"), *root.glob("grammar/*.toml")]
    names = sorted(file.relative_to(root).with_suffix("").as_posix() for file in files)
    return digest_of([built, [table(name) for name in names if name not in _NOT_BUILT_FROM]])[:12]


def update(*, same):
    with tempfile.TemporaryDirectory() as folder:
        now = digest(Path(folder))
    number = build_number.BUILD_NUMBER + (not same and now != RECORD.read_text().split()[1])
    source = Path(build_number.__file__)
    source.write_text(re.sub(r"(?<== )\d+", str(number), source.read_text("utf-8")), "utf-8")
    RECORD.write_text(f"{number} {now}\n")


if __name__ == "__main__":
    update(same="--same" in sys.argv)
