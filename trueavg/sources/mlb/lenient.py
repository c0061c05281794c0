"""Decoding that loses an odd field, or an odd player, rather than the whole response."""

from contextlib import suppress
from typing import Any, TypeVar, get_args, get_origin

import msgspec

from trueavg.sources.mlb import schema

T = TypeVar("T")


def decode(body: bytes, shape: type[T]) -> T:
    """Raises msgspec.DecodeError if a part that `shape` requires is unreadable."""
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.ValidationError:
        return msgspec.convert(_readable(msgspec.json.decode(body), shape), shape)


def _readable(value: Any, shape: Any) -> Any:
    """`value` less the parts that don't fit `shape`. Raises ValidationError if what is left still doesn't."""
    with suppress(msgspec.ValidationError):
        return msgspec.convert(value, shape)
    kept: Any = value
    if isinstance(shape, type) and issubclass(shape, msgspec.Struct):
        kept = {}
        for field in msgspec.structs.fields(shape):
            if isinstance(value, dict) and field.encode_name in value:
                with suppress(msgspec.ValidationError):
                    kept[field.encode_name] = _readable(value[field.encode_name], field.type)
    elif get_origin(shape) is tuple and isinstance(value, list):
        kept = list(_entries(dict(enumerate(value)), get_args(shape)[0]).values())
    elif get_origin(shape) is dict and isinstance(value, dict):
        kept = _entries(value, get_args(shape)[1])
    elif schema.Person in get_args(shape):
        kept = _readable(value, schema.Person)
    return msgspec.convert(kept, shape)


def _entries(entries: dict[Any, Any], shape: Any) -> dict[Any, Any]:
    """A list may lose a player. It may not lose a team's game, which would pass for a day off."""
    kept = {}
    for key, entry in entries.items():
        try:
            kept[key] = _readable(entry, shape)
        except msgspec.ValidationError:
            if shape not in (schema.Person, schema.BoxPlayer) and (shape is not schema.Game or _names_a_team(entry)):
                raise
    return kept


def _names_a_team(game: Any) -> bool:
    with suppress(msgspec.ValidationError, KeyError, TypeError):
        sides = msgspec.convert(game["teams"], schema.Sides)
        return bool(sides.home.team.id or sides.away.team.id)
    return False
