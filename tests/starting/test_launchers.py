"""The files to double-click, and what they run."""

import os
import shutil
import subprocess
import sys
import webbrowser

import pytest
from filelock import FileLock

from lexicon.support.errors import SlovoError
from scripts import launch
from service.stores.sources.editions import Editions
from service.web.network import listening
from tests.support.server import ROOT, Server

needs_sh = pytest.mark.skipif(os.name == "nt", reason="runs a shell script")


def program(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def double_click(name, programs):
    for tool in ("dirname", "uname", "sh"):
        (programs / tool).symlink_to(shutil.which(tool))
    options = {"stdin": subprocess.DEVNULL, "capture_output": True, "encoding": "utf-8"}
    return subprocess.run([ROOT / name], env={"PATH": str(programs)}, cwd=programs, **options)


@needs_sh
def test_with_only_an_old_python_it_says_in_czech_what_to_install(tmp_path):
    program(tmp_path / "python3", "exit 1")
    result = double_click("start-linux.sh", tmp_path)
    assert result.returncode == 2
    assert "potřebuje Python 3.11" in result.stdout


@needs_sh
@pytest.mark.parametrize("name", ["start-linux.sh", "start-macos.command"])
def test_it_runs_the_newest_python_in_its_own_folder(tmp_path, name):
    program(tmp_path / "python3.15", '[ "$1" = -c ] || echo "$PWD $*"')
    assert double_click(name, tmp_path).stdout == f"{ROOT} -m scripts.launch\n"


def test_the_batch_file_is_as_cmd_needs_it():
    content = (ROOT / "start-windows.bat").read_bytes()
    assert content.count(b"\n") == content.count(b"\r\n")
    assert content.partition(b"chcp 65001")[0].isascii()


def test_the_launcher_needs_no_library():
    assert subprocess.call([sys.executable, "-S", "-c", "import scripts.launch"], cwd=ROOT) == 0


def test_it_installs_once_and_starts_offline_after_a_failed_update(tmp_path, monkeypatch, capsys):
    ran, online = [], False

    def runs(python, *arguments):
        ran.append(arguments[1])
        return online or arguments[1] != "pip"

    monkeypatch.setattr(launch, "_runs", runs)
    with pytest.raises(SlovoError, match="Check the internet"):
        launch.prepared(tmp_path)
    online = True
    ran.clear()
    launch.prepared(tmp_path)
    launch.prepared(tmp_path)
    assert ran.count("pip") == 1

    online = False
    (tmp_path / "installed").write_text("an older pyproject.toml")
    assert launch.prepared(tmp_path).is_relative_to(tmp_path)
    assert "update failed" in capsys.readouterr().err


def test_it_installs_a_copy_with_no_path_file(tmp_path, monkeypatch):
    ran = []
    monkeypatch.setattr(launch, "_runs", lambda *command: not ran.extend(command))
    launch.prepared(tmp_path)
    assert ROOT in ran
    assert not {"--editable", "-e"} & set(ran)


def test_it_names_the_libraries_that_have_no_wheel(tmp_path, monkeypatch):
    def runs(*command):
        return command[-1] != ROOT and not str(command[-1]).startswith(("lxml", "python-calamine"))

    monkeypatch.setattr(launch, "_runs", runs)
    with pytest.raises(SlovoError, match=r"no ready-made package .*: lxml, python-calamine\."):
        launch.prepared(tmp_path)


def test_a_new_version_unpacked_over_the_old_is_installed_once(tmp_path, monkeypatch, capsys):
    ran = []
    monkeypatch.setattr(launch, "_runs", lambda python, *arguments: not ran.append(arguments[1]))
    monkeypatch.setattr(launch, "ROOT", tmp_path)
    for version in ("1.0.0", "1.0.0", "1.1.0", "1.1.0"):
        (tmp_path / "pyproject.toml").write_text(f'[project]\nversion = "{version}"\n')
        launch.prepared(tmp_path)
    assert (ran.count("venv"), ran.count("pip")) == (1, 2)
    assert capsys.readouterr().err.count("version 1.1.0") == 1


@pytest.mark.parametrize("noted", ["http://127.0.0.1:8001", "http://127.0.0.1:8001 0.0.1"])
def test_it_does_not_show_a_server_of_another_version(toy, slovo, monkeypatch, noted):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    (toy / "serve.txt").write_text(noted)
    with FileLock(toy / "serve.lock"):
        result = slovo("serve", "--open")
    assert (result.status, opened) == (2, [])
    assert "Close its window" in result.err


@needs_sh
@pytest.mark.slow
def test_it_opens_the_browser_repairs_the_edition_and_runs_only_once(
    toy, toy_manifest, tmp_path, slovo, monkeypatch
):
    edition = Editions(toy).open()
    edition.close()
    edition.path.chmod(0o600)
    edition.path.write_bytes(b"damaged")
    os.mkfifo(tmp_path / "opened")
    browser = program(tmp_path / "browser", f'echo "$1" > "{tmp_path}/opened"')
    with Server(toy, "--open", "--sources", toy_manifest, env={"BROWSER": str(browser)}) as server:
        assert (tmp_path / "opened").read_text().strip() == server.host_link()
        assert server.http.get("/api/check?word=nesu").json()["verdict"] == "valid"

        opened = []
        monkeypatch.setattr(webbrowser, "open", opened.append)
        assert "already running" in slovo("serve", "--open").out
        assert opened == [server.url]


def test_a_taken_port_gives_way_to_another():
    with listening.listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        with listening.listen_from("127.0.0.1", port) as other:
            assert other.getsockname()[1] != port
