"""What a package would change in a home, what the home lacks, and the import itself."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tomllib import loads
from typing import Literal

from lexicon.support.errors import SlovoError
from lexicon.support.files import using
from lexicon.support.settings import read_toml
from rules.words import Ruleset
from rules.words.rulings import Ruling
from service.committee.overruled import is_as_meant, overrules, verdicts_of
from service.committee.season.exporting import lists_used
from service.committee.season.package import ExpectedList, unpack
from service.judge import Judge
from service.stores.backup_manifest import REPLACED
from service.stores.committee.ruleset_versions import RulesetVersions
from service.stores.committee.rulesets import find_ruleset
from service.stores.committee.rulings import Rulings
from service.stores.committee.seasons import Imported, Seasons, merge
from service.stores.games.boards import read_board

# A file is `updated` if an earlier package brought it, and else `replaced`.
Fate = Literal["new", "same", "updated", "replaced"]


class SeasonImport:
    """Making one checks the package and compares it with the home, and changes nothing."""

    def __init__(self, home: Path, packed: bytes, name: str) -> None:
        self.home = home
        self.package, self.ruleset = package, ruleset = unpack(packed, name)
        self._earlier = Seasons(home).imported()
        self.fates = {file: self._fate(file, text) for file, text in package.files.items()}
        stored = [ruling for ruling in Rulings(home).history() if ruling.ruleset in ruleset.lineage]
        self.merged = merge(stored, package.rulings)
        self.installed: Ruleset | None = None
        with suppress(SlovoError):
            self.installed = find_ruleset(home, package.name)
        last = [one.made_at for one in self._earlier if one.ruleset == package.name][-1:]
        self.newer_here = last[0] if last and last[0] > package.made_at else ""

    @property
    def needs_consent(self) -> bool:
        """It would undo a later package, or replace a file of this home's own."""
        return bool(self.newer_here) or "replaced" in self.fates.values()

    def in_force(self) -> list[Ruling]:
        """After the import, in the order in which they count."""
        return [one for one in (*self.merged.packaged, *self.merged.local) if not one.revoked_at]

    def fingerprint(self, judge: Judge) -> str:
        """The one that this home will have."""
        return judge.decider_with(self.ruleset, rulings=self.in_force()).fingerprint

    def conflicts(self, judge: Judge | None) -> tuple[list[Ruling], list[Ruling]]:
        """This home's rulings that the package contradicts: those that prevail, and the others."""
        local = [one for one in self.merged.local if not one.revoked_at]
        packaged = [one for one in self.merged.packaged if not one.revoked_at]
        if not judge:
            return self._conflicts_by_word(local, packaged)
        senders = judge.decider_with(self.ruleset, packaged)
        after = judge.decider_with(self.ruleset, self.in_force())
        prevailing, overruled = [], []
        for one, verdicts in zip(local, verdicts_of(after, local), strict=True):
            sent = senders.decide([each.form for each in verdicts])
            met = [now for now, its in zip(verdicts, sent, strict=True) if overrules(its, one)]
            if any(overrules(each, one) for each in met):
                overruled.append(one)
            elif any(is_as_meant(each, one) for each in met):
                prevailing.append(one)
        return prevailing, overruled

    def _conflicts_by_word(
        self, local: list[Ruling], packaged: list[Ruling]
    ) -> tuple[list[Ruling], list[Ruling]]:
        """With no edition, a headword's forms are not known."""
        theirs, place = {one.word: one for one in packaged}, self.ruleset.lineage.index
        met = [one for one in local if theirs.get(one.word, one).decision != one.decision]
        prevailing = [one for one in met if place(one.ruleset) >= place(theirs[one.word].ruleset)]
        return prevailing, [one for one in met if one not in prevailing]

    def lists_apart(self) -> tuple[list[ExpectedList], list[ExpectedList]]:
        """The lists that the sender uses and we do not, and the other way round."""
        ruleset = self.ruleset

        def key(one: ExpectedList) -> tuple[object, ...]:
            outranked = any(rule.firm and one.ruleset in rule.ancestors for rule in ruleset.rules)
            return one.length, one.checksum, one.ruleset in ruleset.lineage, outranked

        def only(these: list[ExpectedList], others: list[ExpectedList]) -> list[ExpectedList]:
            known = set(map(key, others))
            return list({one._replace(length=0): 0 for one in these if key(one) not in known})

        theirs, ours = self.package.lists, lists_used(self.home, ruleset)
        return only(theirs, ours), only(ours, theirs)

    def run(self) -> None:
        package, files = self.package, {}
        for name, fate in self.fates.items():
            if fate != "same":
                files[name] = package.files[name].encode()
            if fate == "replaced":
                copy = f"{REPLACED}/{datetime.now():%Y-%m-%d-%H%M%S}-{name.replace('/', '-')}"
                with using(self.home / name):
                    files[copy] = (self.home / name).read_bytes()
        versions = RulesetVersions(self.home)
        if self.installed:
            versions.note(self.installed)
        about = Imported(package.name, package.made_at, "", package.fingerprint, package.files)
        Seasons(self.home).add(about, package.rulings, files)
        versions.note(find_ruleset(self.home, package.name))

    def _fate(self, name: str, text: str) -> Fate:
        if not (path := self.home / name).exists():
            return "new"
        if _says(path, text):
            return "same"
        brought = (one.files[name] for one in self._earlier if name in one.files)
        return "updated" if any(_says(path, earlier) for earlier in brought) else "replaced"


def _says(path: Path, text: str) -> bool:
    """Whether the file has this content, however it is laid out."""
    try:
        if path.suffix == ".txt":
            return read_board(path).lines() == text.splitlines()
        return read_toml(path) == loads(text)
    except (SlovoError, ValueError):
        return False
