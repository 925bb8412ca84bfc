"""The season's front page, with the package going out and coming in."""

from datetime import date

from datasette import Response

from lexicon.support.errors import SlovoError
from service.committee.season.exporting import gather, usual_board
from service.committee.season.fetched import warning_of_pages
from service.committee.season.importing import SeasonImport
from service.committee.season.package import MAX_BYTES, SUFFIX, pack
from service.committee.season.report import report
from service.stores.committee.seasons import Seasons
from service.stores.games.boards import Boards
from service.web.access.host import host_or_member
from service.web.http.previews import Preview, sent_file
from service.web.http.request import WebRequest, download, link, redirect
from service.web.http.routing import get, post
from service.web.season.shared import SEASON_WORK, Context, asked_rules, page

IMPORT = "/committee/season/import"
MAX_FORM = MAX_BYTES * 7 // 5  # the preview's form holds the package in base64


async def front(request: WebRequest) -> Response:
    def about(rules: str) -> Context:
        decider = request.judge.decider(rules)
        imported = [one for one in Seasons(request.home).imported() if one.ruleset == rules]
        return {
            "ruleset": decider.ruleset,
            "fingerprint": decider.fingerprint,
            "imported": imported[-1] if imported else None,
            "pages_warning": warning_of_pages(request.judge, decider.ruleset),
            "boards": Boards(request.home).names(),
            "board": usual_board(request.home, decider.ruleset),
        }

    return await page(request, "front", about)


async def export(request: WebRequest) -> Response:
    rules, board = asked_rules(request), request.query.get("board", "")
    packed = await SEASON_WORK.run(lambda: pack(gather(request.judge, rules, board)))
    return download(packed, f"{rules}-{date.today()}{SUFFIX}", "application/octet-stream")


async def show_form(request: WebRequest) -> Response:
    host_or_member(request)
    return await request.render("season/import.html")


async def import_package(request: WebRequest) -> Response:
    """A file is only previewed. The preview's own form stores it."""
    host_or_member(request)
    form = await request.form()
    try:
        if not (file := await sent_file(request)):
            raise SlovoError("season.no_file")
        coming = await SEASON_WORK.run(SeasonImport, request.home, file.content, file.name)
        preview = Preview(form, file=file)
        # The home may have changed since the preview, so that it now needs a consent.
        if not preview.confirmed or (coming.needs_consent and not form.get("consent")):
            return await request.render(
                "season/import.html",
                report=await SEASON_WORK.run(report, coming, request.judge),
                needs_consent=coming.needs_consent,
                preview=preview,
            )
        await SEASON_WORK.run(coming.run)
    except SlovoError as error:
        return await request.render("season/import.html", error=error)
    request.flash("season.imported", name=coming.package.name)
    return redirect(link("/committee/season", rules=coming.package.name))


ROUTES = [
    get("/committee/season", front),
    get("/committee/season/package", export),
    get(IMPORT, show_form),
    post(IMPORT, import_package),
]
