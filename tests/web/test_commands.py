"""`slovo serve` and `slovo member`."""

import io
import shutil
from types import SimpleNamespace

import pytest
import segno

from service.cli.host.serve import announce
from service.stores.host.members import Members
from service.web.network import listening
from tests.support.pages import PASSWORD, InProcess


def test_one_command_adds_a_member_and_keeps_only_a_hash(slovo, home):
    assert slovo("member", "add", "Věra", stdin=f"{PASSWORD}\r\n".encode("cp1250")).status == 0
    assert Members(home).verified("věra", PASSWORD).name == "Věra"
    assert Members(home).verified("Věra", PASSWORD.upper()) is None
    assert PASSWORD.encode() not in (home / "members.db").read_bytes()
    assert slovo("member", "list").out.startswith("Věra ")


def test_mistakes_with_members_are_explained(slovo, jana, home):
    for arguments, password, expected in [
        (("add", "Petr"), "short\n", "8 to 200"),
        (("add", "Petr"), "", "8 to 200"),
        (("add", "JANA"), "long enough\n", "already"),
        (("remove", "Petr"), "", 'no member "Petr"'),
        (("password", "Petr"), "long enough\n", 'no member "Petr"'),
    ]:
        result = slovo("member", *arguments, stdin=password)
        assert result.status == 2
        assert expected in result.err
    assert [member.name for member in Members(home).all()] == ["Jana"]


def test_a_restart_signs_nobody_out(server, jana):
    server.http.post("/-/login", data={"username": "Jana", "password": PASSWORD})
    server.restart()
    assert server.http.get("/proposals").status_code == 200


@pytest.mark.slow
def test_a_backup_taken_while_serving_restores_in_another_home(member, slovo, home, tmp_path):
    member.rule(word="hradem", rules="cas", decision="admit", reason="test")
    member.submit("/", word="nesu")
    assert slovo("backup", tmp_path / "backup").status == 0
    restored = shutil.copytree(tmp_path / "backup", tmp_path / "restored")
    shutil.copytree(home / "editions", restored / "editions")
    with InProcess(restored) as site:
        jana = site.client()
        jana.submit("/-/login", username="Jana", password=PASSWORD)
        assert jana.get("/proposals").status_code == 200
        assert jana.verdict("hradem", "cas") == "valid"
        assert [row["word"] for row in jana.rows("challenges")] == ["nesu"]


def test_a_taken_port_is_explained(slovo, toy):
    with listening.listen("127.0.0.1", 0) as taken:
        result = slovo("serve", "--port", taken.getsockname()[1])
    assert result.status == 2
    assert "--port" in result.err


@pytest.mark.parametrize(
    ("adapters", "expected"),
    [
        (
            {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth": "169.254.0.7", "wifi": "192.0.2.5"},
            ["http://192.0.2.5:80", "http://172.17.0.1:80"],
        ),
        ({"lo": "127.0.0.1"}, ["http://127.0.0.1:80"]),
    ],
)
def test_every_interface_is_announced_by_the_address_that_phones_can_use(
    monkeypatch, adapters, expected
):
    made = [
        SimpleNamespace(nice_name=n, ips=[SimpleNamespace(ip=ip)]) for n, ip in adapters.items()
    ]
    monkeypatch.setattr(listening.ifaddr, "get_adapters", lambda: made)
    assert listening.addresses("0.0.0.0", 80) == expected
    assert listening.addresses("::1", 80) == ["http://[::1]:80"]


def test_the_address_is_printed_as_a_qr_code(capsys):
    announce("http://192.0.2.5:8001", [])
    expected = io.StringIO()
    segno.make_qr("http://192.0.2.5:8001").terminal(expected, compact=True, border=2)
    assert expected.getvalue() in capsys.readouterr().out
