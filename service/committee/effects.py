"""What rulings would change, asked of a decider that has them, before anything is stored."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, get_args

from lexicon.alphabet import sort_key
from rules.words import Decider
from rules.words.rulings import Ruling
from service.committee.changes import Change

Group = Literal["to_valid", "to_invalid", "to_unknown", "still_valid", "still_out"]


class Effect(NamedTuple):
    forms: list[Change]  # all that the rulings bear on, changed or not, in Czech order

    @property
    def changes_nothing(self) -> bool:
        return all(before.verdict == after.verdict for before, after in self.forms)

    def groups(self) -> dict[Group, list[str]]:
        """The forms by what becomes of them, changed ones first. No group is empty."""
        groups: dict[str, list[str]] = {}
        for before, after in self.forms:
            same = "still_valid" if after.verdict == "valid" else "still_out"
            name = same if before.verdict == after.verdict else f"to_{after.verdict}"
            groups.setdefault(name, []).append(after.form)
        return {name: groups[name] for name in get_args(Group) if name in groups}

    def settled_by(self, ruling: Ruling) -> list[str]:
        """The forms that end up as this ruling means them to."""
        meant = "valid" if ruling.decision == "admit" else "invalid"
        return [after.form for _, after in self.forms if after.verdict == meant]


def effect_of(decider: Decider, drafts: Sequence[Ruling]) -> Effect:
    """The drafts count after the rulings in force, in their order."""
    forms = sorted(decider.forms_ruled(drafts), key=sort_key)
    after = decider.with_rulings(drafts)
    return Effect(list(map(Change, decider.decide_all(forms), after.decide_all(forms))))
