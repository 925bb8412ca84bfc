"""Scracker as a stored game: its components, our advice on words, and who sees which hand."""

from service.games.scracker.kind import ScrackerKind

KIND = ScrackerKind()
