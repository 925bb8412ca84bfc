import sys

import pytest

from service.cli.terminal.display import print_table


@pytest.mark.slow
def test_a_build_draws_a_bar_only_on_a_terminal(slovo, toy_manifest, monkeypatch):
    assert "%" not in slovo("build", "--sources", toy_manifest).err
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    result = slovo("build", "--sources", toy_manifest)
    assert "80%" in result.err
    assert "is ready" in result.err
    assert result.out.strip().isalnum()


def test_a_narrow_terminal_gets_all_of_a_cell_as_text(capsys, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "30")
    print_table([[1, "[bold] :smile: " + "word " * 10]])
    shown = capsys.readouterr().out
    assert max(map(len, shown.splitlines())) <= 30
    assert shown.split() == ["1", "[bold]", ":smile:", *["word"] * 10]
