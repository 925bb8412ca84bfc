"""Verdicts for the CLI, the API, the pages and the games: on the home as it is now, in words."""

from service.judge.judge import Judge

__all__ = ["Judge"]
