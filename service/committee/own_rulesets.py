"""A club's rulesets that are made by ticking house rules. Each is an ordinary file in the home."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import tomli_w

from lexicon.alphabet import normalise, strip_accents
from lexicon.support.digests import digest_of
from lexicon.support.errors import SlovoError
from lexicon.support.fields import checked_text
from lexicon.support.settings import read_toml
from rules.words import BUILT_IN, house_rules
from service.judge import Judge
from service.stores.committee.ruleset_versions import RulesetVersions
from service.stores.committee.rulesets import ids_in_use, readable_rulesets
from service.stores.named_files import NamedFiles, NameTakenError, is_file_name

MAX_TITLE = 60
_LONGEST_NAME = 40


class Choice(NamedTuple):
    title: str
    parent: str  # its name
    ticked: Collection[str]

    @property
    def code(self) -> str:
        """A form carries it, to tell whether the ruleset is still as the form showed it."""
        return digest_of((self.title, self.parent, sorted(self.ticked)))


class ChangedMeanwhileError(SlovoError):
    status = 409


class OwnRulesets(NamedFiles):
    suffix = ".toml"
    built_in = (*BUILT_IN, "common")
    texts = "houserules"
    keeps_replaced = False  # its versions have a store of their own

    def __init__(self, judge: Judge) -> None:
        self.folder = judge.home / "rulesets"
        self._judge = judge

    def make(self, choice: Choice) -> str:
        """Its name, which comes from the title."""
        title = self._free_title(choice.title)
        name = "-".join(re.findall(r"[^\W_]+", strip_accents(normalise(title))))
        name = name[:_LONGEST_NAME].rstrip("-")
        if not is_file_name(name):
            raise SlovoError("houserules.bad_name", name=title)
        ids = [ruleset.id for ruleset in readable_rulesets(self._judge.home).values()]
        if name in (*ids, *self.names()):  # it would share another's rulings
            raise NameTakenError("houserules.name_taken", name=title)
        if name in ids_in_use(self._judge.home):
            for deleted in RulesetVersions(self._judge.home).deleted():
                if deleted.ruleset == name:
                    raise NameTakenError("houserules.name_deleted", title=deleted.title)
        self._write(name, name, choice._replace(title=title))
        try:
            self._judge.decider(name)  # which keeps this version, to compare later ones with
        except SlovoError:
            self.remove(name)
            raise
        return name

    def change(self, name: str, title: str, ticked: Collection[str], shown: str) -> None:
        """It keeps its parent, and its id and so its rulings. `shown` is the code of its form."""
        now = self.ticks_of(name)
        # A form that is sent twice asks for what is there already.
        if now.code not in (shown, Choice(title, now.parent, ticked).code):
            raise ChangedMeanwhileError("houserules.changed_meanwhile")
        parent, title = now.parent, self._free_title(title, name)
        before, path = self._judge.decider(name).ruleset, self._path(name)
        lines, working = path.read_bytes(), readable_rulesets(self._judge.home)
        self._write(name, before.id, Choice(title, parent, ticked))
        if broken := working.keys() - readable_rulesets(self._judge.home).keys():
            self.write(name, lines.decode().splitlines(), replace=True)
            raise SlovoError("houserules.needed_by", title=working[min(broken)].title["cs"])
        self._judge.decider(name)

    def ticks_of(self, name: str) -> Choice:
        """Raises SlovoError for a file with anything else in it, which saving would lose."""
        if name not in BUILT_IN and name == normalise(name) and is_file_name(name):
            path, title = self._path(name), self._judge.ruleset(name).title["cs"]
            document, parent = read_toml(path), self.parent_of(name)
            is_plain = path.read_bytes() == tomli_w.dumps(document).encode()
            if parent and is_plain and " " not in name and document.get("title") == title:
                ticked = house_rules.ticked_in(document, self._judge.ruleset(parent))
                if ticked is not None:
                    return Choice(title, parent, ticked)
        raise SlovoError("houserules.not_ticked", name=name)

    def parent_of(self, name: str) -> str | None:
        """The name of the ruleset that a club's file extends, if it is one of this home."""
        named = read_toml(self._path(name)).get("extends", "")
        parent = named.lower() if named.lower() in BUILT_IN else named.removesuffix(self.suffix)
        return parent if parent in self._judge.ruleset_names() else None

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}{self.suffix}"

    def _free_title(self, typed: str, own_name: str = "") -> str:
        title = checked_text(typed, "ruleset_title", MAX_TITLE)
        for name, ruleset in readable_rulesets(self._judge.home).items():
            if name != own_name and normalise(title) in map(normalise, ruleset.title.values()):
                raise NameTakenError("houserules.name_taken", name=title)
        return title

    def _write(self, name: str, own_id: str, choice: Choice) -> None:
        extends = choice.parent if choice.parent in BUILT_IN else choice.parent + self.suffix
        document = {"id": own_id, "title": choice.title, "extends": extends}
        document |= house_rules.file_part(self._judge.ruleset(choice.parent), choice.ticked)
        self.write(name, tomli_w.dumps(document).splitlines(), replace=True)
