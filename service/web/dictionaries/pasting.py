"""Pasting an entry of SSJČ. Its text is the Institute's, so all of this is for members."""

from collections.abc import Mapping

from datasette import Response

from lexicon.support.errors import SlovoError
from scrapers.pages import MAX_WORD
from scrapers.sites import SSJC
from service.dictionaries.pasting import Paste, remove
from service.stores.sources.dictionaries import Dictionaries
from service.web.access.accounts import signed_in
from service.web.access.rate import Rate
from service.web.http.errors import NotFoundError
from service.web.http.previews import Preview
from service.web.http.request import WebRequest, blocking, link, redirect
from service.web.http.routing import get, post

PATH = "/committee/entries"
_CHANGES = Rate(120, 300)


async def show(request: WebRequest) -> Response:
    signed_in(request)
    return await _page(request, request.query)


async def send(request: WebRequest) -> Response:
    form = await request.form()
    if not request.member:  # the text is too long for a link back from signing in
        return await _page(request, form, 403)
    try:
        _CHANGES.spend(request)
        paste = await blocking(Paste, request.home, form.get("text", ""))
        preview = Preview(form, "text")
        if not preview.confirmed:
            remarks = await blocking(paste.remarks, request.language)
            words = paste.words(request.language)
            return await _page(request, form, preview=preview, words=words, remarks=remarks)
        await blocking(paste.store, request.member)
    except SlovoError as error:
        return await _page(request, form, error=error)
    request.flash("pasting.stored", title=paste.title[:MAX_WORD])
    if word := form.get("word"):
        return redirect(link("/", word=word, rules=form.get("rules")))
    return redirect(PATH)


async def take_back(request: WebRequest) -> Response:
    signed_in(request)
    _CHANGES.spend(request)
    if not await blocking(remove, request.home, request.path_id()):
        raise NotFoundError("web.not_found")
    request.flash("pasting.removed")
    return redirect(PATH)


async def _page(
    request: WebRequest, given: Mapping[str, str], status: int = 200, **context: object
) -> Response:
    headword = given.get("headword", "")[:MAX_WORD]
    return await request.render(
        "committee/paste_entry.html",
        status,
        given=given,
        first_address=SSJC.search_url(headword) if headword else SSJC.base_url,
        second_address=SSJC.second_url(headword),
        pasted=await blocking(Dictionaries(request.home).pasted) if request.member else [],
        **context,
    )


ROUTES = [get(PATH, show), post(PATH, send), post(PATH + "/{id}/remove", take_back)]
