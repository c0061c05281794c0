"""The terminal: the same questions and answers as Discord, with no token."""

import argparse
import asyncio
import io
import json
import sys
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from trueavg import arguments
from trueavg.errors import UserError, WhichOne
from trueavg.options import build
from trueavg.registry import Answered, ask
from trueavg.render.card import Card
from trueavg.settings import Settings
from trueavg.sources.store import DataStore

_LINGER = 2
"""The seconds after the answer for which extras may go on arriving."""


async def _run(options: argparse.Namespace) -> int:
    settings = Settings.load() if options.command.needs_data else None
    question = build(options.command.handler.question, vars(options), partial(getattr, settings))
    async with aclosing(settings.open_store() if settings else DataStore()) as store:
        try:
            _show(await ask(question, store), options)
            status = 0
        except UserError as error:
            status = _refuse(error)
        await store.finish_downloads(_LINGER)
        return status


def _show(answered: Answered, options: argparse.Namespace) -> None:
    if options.plot:
        _save(answered, options.plot)
    with suppress(BrokenPipeError):  # As with `| head`.
        text = json.dumps(answered.json(), indent=2, allow_nan=False) if options.json else _text(answered, options.math)
        print(text, flush=True)


def _refuse(error: UserError) -> int:
    choices = error.choices if isinstance(error, WhichOne) else []
    print(f"trueavg: {error}", *(f'  "{label}"' for label, _ in choices), sep="\n", file=sys.stderr)
    return 2


def _text(answered: Answered, math: bool) -> str:
    """What Discord keeps behind Why is simply printed here."""
    card = answered.card()
    if any(link.page == "why" for link in card.buttons):
        more = (line for line in answered.card("why").lines if line not in card.lines)
        card = replace(card, lines=(*card.lines, *more))
    cards: list[Card] = (
        [card, answered.card("math")] if math and any(link.page == "math" for link in card.buttons) else [card]
    )
    return "\n\n".join(card.text for card in cards)


def _save(answered: Answered, path: Path) -> None:
    from trueavg.render import pictures  # Only --plot pays for matplotlib.

    if path.suffix.lower() not in ("", ".png"):
        raise UserError(f"The picture is a PNG. Name it {path.stem}.png.")
    if (chart := answered.card().chart) is None:
        raise UserError("This answer has no picture. Leave out --plot.")
    try:
        path.write_bytes(pictures.png(chart))
    except OSError as error:
        raise UserError(f"Can't write {path}: {error.strerror}.") from None


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A Windows pipe may have no “−”.
    options = arguments.parse(sys.argv[1:] if argv is None else argv)
    try:
        return asyncio.run(_run(options))
    except UserError as error:
        return _refuse(error)
