"""Giving a home a ruling, or a club's ruleset."""

from service.stores.committee.rulings import Rulings, draft


def rule(home, ruleset, word, decision, **more):
    return Rulings(home).add(draft(ruleset, word, decision, reason="why", member="A", **more))


def club(home, name, text):
    (home / "rulesets").mkdir(exist_ok=True)
    (path := home / "rulesets" / f"{name}.toml").write_text(text, "utf-8")
    return path
