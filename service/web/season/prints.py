"""The three prints. They are in Czech, whatever the language of the page around them."""

from datasette import Response

from lexicon.support.fields import parse_lengths, show_lengths, timestamp
from rules.words import Decider
from service.committee.season import prints
from service.committee.season.comparing import Since, parse_moment
from service.committee.season.plain_rules import basics, by_effect, changed_rules, rule_changes
from service.web.http.request import WebRequest
from service.web.http.routing import get
from service.web.season.shared import Context, asked_day, page


async def season_changes(request: WebRequest) -> Response:
    def gather(rules: str) -> Context:
        since = Since(request.judge, rules, parse_moment(asked_day(request)))
        # A ruleset that is younger than the season is set against the one that it extends.
        parents = prints.parents_of(request.judge, rules) if since.known_from else []
        earlier = parents[0] if parents else since.before.ruleset
        made, exceptions = prints.rulings_made(since)
        return _imprint(since.after) | {
            "start": since.moment,
            "parent": earlier if parents else None,
            "rule_changes": rule_changes(earlier, since.after.ruleset),
            "made": made,
            "exceptions": exceptions,
            "revoked": prints.rulings_revoked(since),
            "lists": prints.lists_taken_up(since),
        }

    return await page(request, "changes", gather)


async def plain_rules(request: WebRequest) -> Response:
    def gather(rules: str) -> Context:
        decider, parents = request.judge.decider(rules), prints.parents_of(request.judge, rules)
        return _imprint(decider) | {
            "basics": [*basics(decider.ruleset).values(), *prints.lists_in_words(decider)],
            "parent": parents[-1] if parents else None,
            "own": list(changed_rules(parents[-1], decider.ruleset)) if parents else [],
            "groups": by_effect(decider.ruleset),
        }

    return await page(request, "rules", gather)


async def booklet(request: WebRequest) -> Response:
    def gather(rules: str) -> Context:
        lengths, decider = request.query.get("lengths") or "2-3", request.judge.decider(rules)
        return _imprint(decider) | {
            "entries": prints.booklet(decider, wanted := parse_lengths(lengths)),
            "lengths": show_lengths(wanted),
            "listed": set(prints.spelt_lengths(decider.ruleset, wanted)) <= set(decider.lists),
            "sources": [row for row in request.judge.edition.sources() if row["licence"]],
        }

    return await page(request, "booklet", gather)


def _imprint(decider: Decider) -> dict[str, object]:
    return {"ruleset": decider.ruleset, "fingerprint": decider.fingerprint, "now": timestamp()}


ROUTES = [
    get("/committee/season/changes", season_changes),
    get("/committee/season/rules", plain_rules),
    get("/committee/season/booklet", booklet),
]
