"""Reading the environment and `.env`, and refusing what would leave a default silently in force."""

import io
import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from trueavg.errors import UserError

NAMES = (
    "DISCORD_TOKEN",
    "DISCORD_GUILD_ID",
    "TRUEAVG_TEAM",
    "TRUEAVG_MLB_URL",
    "TRUEAVG_CACHE_DIR",
    "TRUEAVG_HEALTH_PORT",
    "TRUEAVG_SHARD_COUNT",
    "TRUEAVG_SHARD_IDS",
)
_PREFIX = "TRUEAVG_"
_OURS = rf"\b(?:TRUEAVG[\W_]|(?:{'|'.join(NAMES)})\b)"
"""The start of a name that was meant for us, however it goes on."""
_UNREADABLE = "can't read it. Write NAME=value with any quotes closed, or start the line with # to skip it."


def values() -> dict[str, str]:
    """By name, with the environment's before the file's. Raises for a line that can't be read or a misspelt name."""
    pairs = [*_saved(), *os.environ.items()]
    for name in os.environ:
        if mistake := _unknown(name):
            raise UserError(f"In the environment, {mistake}")
    return {name.upper(): value.strip() for name, value in pairs if value.strip()}


def _saved() -> Iterator[tuple[str, str]]:
    """Each name and value in .env, where other programs may keep theirs too."""
    path = Path(".env")
    try:
        # A virtual environment may be named .env, and a password manager may serve the file through a pipe.
        text = path.read_text(encoding="utf-8-sig") if path.is_file() or path.is_fifo() else ""
    except UnicodeDecodeError:
        raise UserError(".env is not UTF-8 text. Save it again and choose UTF-8 as the encoding.") from None
    except OSError as error:
        raise UserError(f".env cannot be read: {error.strerror}.") from None
    for binding in parse_stream(io.StringIO(text)):
        if mistake := _mistake(binding):
            source, line = binding.original  # This begins at any blank lines above it.
            line += source.removesuffix(source.lstrip()).count("\n")
            raise UserError(f".env line {line}: {mistake}")
        if binding.key and binding.value:
            yield binding.key, binding.value


def _mistake(binding: Binding) -> str | None:
    """What is wrong with one statement of .env. It never repeats the line or the value, which may be the token."""
    if binding.key is None or binding.value is None:
        return _UNREADABLE if binding.error or binding.key else None
    key, source = binding.key.upper(), binding.original.string.strip().upper()
    if re.search(_OURS, key) and not re.fullmatch(r"\w+", key):  # dotenv takes $env:NAME and "NAME" for other names.
        return _UNREADABLE
    # Another program's value may span lines, as a private key does, but not a line that is meant for us.
    spills = key in NAMES and "\n" in source and "\n" in binding.value.strip()
    if spills or re.search(rf"\n\s*(?:EXPORT\s+)?{_OURS}", source):
        return "its quote is not closed, so it swallows the lines below. Close the quote."
    if key in NAMES and re.search(rf"\s{_OURS}\w*=", binding.value.upper()):
        return "it holds two settings. Put each on a line of its own."
    return _unknown(key)


def _unknown(name: str) -> str | None:
    """What to say if `name` has our prefix, or nearly, but is no setting. The nearest is found by its ending."""
    name = name.upper()
    misspelt = get_close_matches(name, [known for known in NAMES if known.startswith(_PREFIX)], n=1, cutoff=0.9)
    if name in NAMES or not (name.startswith(_PREFIX) or misspelt):
        return None
    endings = {known.partition("_")[2]: known for known in NAMES}
    (nearest,) = get_close_matches(name.removeprefix(_PREFIX), endings, n=1, cutoff=0)
    shown = name if re.fullmatch(r"\w{1,40}", name) else f"a name that starts with {_PREFIX}"
    return f"{shown} is not a setting. Did you mean {misspelt[0] if misspelt else endings[nearest]}?"
