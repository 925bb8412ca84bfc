import io
from pathlib import Path

import pytest

from lexicon.support.errors import SlovoError
from service.cli.terminal.confirming import confirm


@pytest.mark.parametrize(
    ("typed", "at_terminal", "options", "goes_ahead"),
    [
        (b"ANO\r\n", True, {}, True),
        (b"y\n", False, {}, True),
        (b"ne\n", True, {}, False),
        (b"", False, {}, False),
        (b"", False, {"yes": True}, True),
        (b"y\n", False, {"file": Path("-")}, False),
        (b"", False, {"harmless": True}, True),
        (b"", True, {"harmless": True, "file": Path("-")}, True),
        (b"\n", True, {"harmless": True}, False),
    ],
)
def test_who_is_asked_and_what_is_a_yes(monkeypatch, typed, at_terminal, options, goes_ahead):
    stdin = io.TextIOWrapper(io.BytesIO(typed))
    stdin.isatty = lambda: at_terminal
    monkeypatch.setattr("sys.stdin", stdin)
    refusal = None
    try:
        confirm("season.confirm", "season.not_confirmed", **{"yes": False} | options)
    except SlovoError as error:
        refusal = error.key
    assert refusal == (None if goes_ahead else "season.not_confirmed")
