"""slovo game: the commands, the prompt, and a module for each family of games."""

from service.cli.game.commands import command

__all__ = ["command"]
