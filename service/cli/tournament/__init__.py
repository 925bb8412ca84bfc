"""`slovo tournament`."""

from collections.abc import Callable

import typer

from service.cli.tournament import players, reports, rounds, setting_up

command = typer.Typer(help="Run a tournament: players, pairings, results and standings.")
_COMMANDS: dict[str, Callable[..., None]] = {
    "new": setting_up.new,
    "list": setting_up.list_tournaments,
    "players": players.show,
    "add": players.add,
    "edit": players.edit,
    "absent": players.absent,
    "withdraw": players.withdraw,
    "remove": players.remove,
    "pair": rounds.pair,
    "round": rounds.show,
    "swap": rounds.swap,
    "seat": rounds.seat,
    "take-back": rounds.take_back,
    "clock": rounds.clock,
    "undo": rounds.undo,
    "redo": rounds.redo,
    "standings": reports.standings,
    "results": reports.results,
    "challenges": reports.challenges,
    "set": setting_up.change_settings,
    "links": setting_up.show_links,
    "finish": setting_up.finish,
    "delete": setting_up.delete,
}
for _name, _function in _COMMANDS.items():
    command.command(_name)(_function)
# A score may be negative.
command.command(context_settings={"ignore_unknown_options": True})(rounds.result)
