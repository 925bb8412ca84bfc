"""Cuts events down to the fields that their referee reads, so that nothing else is stored."""

from collections.abc import Sequence
from typing import Any

from rules.games.history import History
from rules.games.referee import Json


def pruned(history: History[Any], events: Sequence[Json]) -> list[Json]:
    """Raises as the events would. Objects inside an event are cut down too."""
    watched = [_Watched(event) for event in events]
    for event in watched:
        history = history.after(event)
    return [event.as_read() for event in watched]


class _Watched(dict[str, Any]):
    def __init__(self, source: Json) -> None:
        super().__init__(source)
        self._read: Json = {}

    def __getitem__(self, name: str) -> Any:
        if name not in self._read:
            self._read[name] = _watched(super().__getitem__(name))
        return self._read[name]

    def get(self, name: str, default: Any = None, /) -> Any:
        return self[name] if name in self else default  # noqa: SIM401

    def as_read(self) -> Json:
        return {name: _as_read(self._read[name]) for name in self if name in self._read}


def _watched(value: Any) -> Any:
    if isinstance(value, list):
        return [_Watched(item) if isinstance(item, dict) else item for item in value]
    return _Watched(value) if isinstance(value, dict) else value


def _as_read(value: Any) -> Any:
    if isinstance(value, list):
        return [item.as_read() if isinstance(item, _Watched) else item for item in value]
    return value.as_read() if isinstance(value, _Watched) else value
