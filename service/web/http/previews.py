"""Preview, then confirm: a form is sent twice, and saves only what its page has shown.

A handler makes a `Preview` of all that the result depends on. Until that is `confirmed`, it renders
the form again with `preview=`, and the template puts `preview_fields()` from parts.html in it.
"""

import base64
import hashlib
from collections.abc import Mapping

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted
from service.web.http.forms import Upload
from service.web.http.request import WebRequest


class Preview:
    def __init__(self, form: Mapping[str, str], *shown: str, file: Upload | None = None) -> None:
        """`shown` names the fields whose change calls for a new preview."""
        self._file = file
        values = repr([form.get(name, "") for name in shown]).encode()
        self._code = hashlib.sha256(values + (file.content if file else b"")).hexdigest()
        self.confirmed = form.get("previewed") == self._code

    def hidden_fields(self) -> dict[str, str]:
        """A browser does not send a chosen file again, so the form carries it, a third longer."""
        fields = {"previewed": self._code}
        if self._file:
            content = base64.b64encode(self._file.content).decode()
            fields |= {"previewed_name": self._file.name, "previewed_file": content}
        return fields


async def sent_file(request: WebRequest, field: str = "file") -> Upload | None:
    """The file chosen just now, or else the one that its preview carries."""
    form, chosen = await request.form(), await request.upload(field)
    if chosen or not form.get("previewed_file"):
        return chosen
    try:
        content = base64.b64decode(form["previewed_file"])
    except ValueError:
        raise SlovoError("web.stale_form") from None
    return Upload(quoted(form.get("previewed_name", "")), content)
