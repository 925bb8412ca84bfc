"""All that the release offered to scripts still exists. More may be added."""

from tests.released import questions as ask

INTERFACE = ask.recorded("interface")
GAMES = list(ask.recorded("answers")["links"])


def missing(part, found):
    prefix = f"{part}: "
    groups = {k.removeprefix(prefix): v for k, v in INTERFACE.items() if k.startswith(prefix)}
    assert groups
    return [
        (group, name)
        for group, names in groups.items()
        for name in names
        if name not in found.get(group, ())
    ]


def test_commands_options_and_arguments():
    assert missing("command line", ask.command_line()) == []


def test_the_short_help_option(slovo):
    # It comes from the context's settings, so commands() does not show it.
    assert slovo("-h").status == slovo("game", "start", "-h").status == 0


def test_python_names(released):
    assert missing("python", ask.python_names()) == []


def test_json_keys_of_the_commands(slovo, released):
    assert missing("command keys", ask.command_keys(slovo, GAMES)) == []


def test_json_keys_of_the_server(http):
    assert missing("server keys", ask.server_keys(http, GAMES)) == []


def test_routes(http):
    # The requests are empty, so a route may refuse them; it only has to be there.
    assert http.get("/no-such-route").status_code == 404
    assert http.post("/about").status_code == 405
    statuses = {route: http.request(*route.split()).status_code for route in INTERFACE["routes"]}
    assert {route: s for route, s in statuses.items() if s in (404, 405) or s >= 500} == {}
