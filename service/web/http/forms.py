"""The body of a form, with or without files."""

import io
from typing import NamedTuple
from urllib.parse import parse_qsl

import python_multipart
from python_multipart.multipart import Field, File

from lexicon.support.errors import SlovoError
from lexicon.support.fields import quoted


class Upload(NamedTuple):
    name: str  # fit to stand in a message, and never a path
    content: bytes


class SentForm(NamedTuple):
    fields: list[tuple[str, str]]
    uploads: dict[str, Upload]


def parse_form(body: bytes, content_type: str) -> SentForm:
    if not content_type.startswith("multipart/form-data"):
        return SentForm(parse_qsl(_text(body), keep_blank_values=True), {})
    fields: list[Field] = []
    files: list[File] = []
    try:
        headers = {"Content-Type": content_type.encode()}
        python_multipart.parse_form(headers, io.BytesIO(body), fields.append, files.append)
    except ValueError:
        raise SlovoError("web.stale_form") from None
    uploads = {}
    for file in files:
        with file.file_object as content:
            content.seek(0)
            if file.file_name:
                name = quoted(_text(file.file_name))
                uploads[_text(file.field_name)] = Upload(name, content.read())
    return SentForm([(_text(field.field_name), _text(field.value)) for field in fields], uploads)


def _text(sent: bytes | None) -> str:
    return (sent or b"").decode("utf-8", "replace")
