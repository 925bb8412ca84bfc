"""Kris Kros and Scrabble as stored games."""

from service.games.board.kind import KIND

__all__ = ["KIND"]
