"""The terminal: the same questions and answers as Discord, with no token."""

import argparse
import asyncio
import io
import json
import re
import sys
from collections.abc import Callable, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar, get_args

from stats.update import Model
from trueavg import __version__, questions
from trueavg.catalog import STATS
from trueavg.desk import Answered, ask
from trueavg.errors import UserError
from trueavg.lookup.lines import read_line
from trueavg.lookup.numbers import read_average, read_whole
from trueavg.render.card import Card
from trueavg.settings import Settings
from trueavg.sources.library import Library

T = TypeVar("T")


def _typed(read: Callable[[str], T]) -> Callable[[str], T]:
    """argparse shows an error's own text only if it is an ArgumentTypeError."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except UserError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


WHOLE, AVERAGE = _typed(read_whole), _typed(read_average)


class _Joined(argparse.Action):
    """Lets a name go without quotes."""

    def __call__(self, parser: object, namespace: argparse.Namespace, values: Any, option: str | None = None) -> None:
        setattr(namespace, self.dest, " ".join(values))


def _live(team: str = "") -> questions.Live:
    return questions.Live(team or Settings.load().team or "")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="trueavg", description="Is this for real? Start with: trueavg 10 20", epilog="Each command has --help."
    )
    parser.add_argument("--version", action="version", version=f"trueavg {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, summary: str, question: Callable[..., questions.Question], math: bool = False
    ) -> argparse.ArgumentParser:
        """Every argument added to the result becomes the question's field of the same name."""
        sub = commands.add_parser(name, help=summary, description=summary, argument_default=argparse.SUPPRESS)
        sub.set_defaults(question=question)
        output = sub.add_argument_group("output")
        output.add_argument("--plot", type=Path, metavar="FILE", help="save the picture as a PNG")
        output.add_argument("--json", action="store_true", help="print unrounded numbers as JSON")
        if math:
            output.add_argument("--math", action="store_true", help="also show the math")
        return sub

    line = command("line", "what a batting line points to (the word 'line' is optional)", questions.Line, math=True)
    line.add_argument("hits", type=WHOLE)
    line.add_argument("at_bats", type=WHOLE)
    line.add_argument("--model", type=str.lower, choices=get_args(Model), help="default: beta")
    line.add_argument("--prior-avg", type=AVERAGE, metavar="AVG", help="what you expected of him, like .270")
    line.add_argument("--prior-at-bats", type=WHOLE, metavar="N", help="how many at-bats that expectation is worth")
    line.add_argument("--remaining", type=WHOLE, metavar="N", help="at-bats left, to see where he finishes")

    stat_help = f"one of {', '.join(STATS)} (default: avg)"
    either = "a name, or a line like 12-for-30"

    player = command("player", "judge a hitter by his own record", questions.Player, math=True)
    player.add_argument("name", nargs="+", action=_Joined)
    player.add_argument("--season", type=WHOLE, metavar="YEAR", help="default: the current one, or his last")
    player.add_argument("--stat", help=stat_help)
    player.add_argument("--hits", type=WHOLE, metavar="N", help="with --at-bats, replaces his line")
    player.add_argument("--at-bats", type=WHOLE, metavar="N")
    player.add_argument("--remaining", type=WHOLE, metavar="N", help="at-bats left, to see where he finishes")
    player.add_argument("--last", type=WHOLE, metavar="GAMES", help="show what his latest games changed")
    player.add_argument("--through", metavar="DATE", help="what we would have said then, like 'May 1'")
    player.add_argument("--by-game", action="store_true", help="plot the season game by game")

    hot = command("hot", "the hottest hitters, and what they really are", questions.Hot)
    hot.add_argument("--view", type=str.lower, choices=get_args(questions.HotView), help="default: hot")
    hot.add_argument("--team")
    hot.add_argument("--stat", help=stat_help)
    hot.add_argument("--season", type=WHOLE, metavar="YEAR")
    hot.add_argument("--min-at-bats", type=WHOLE, metavar="N", help="default: about two for each game played")
    hot.add_argument("--limit", type=WHOLE, metavar="N", help="how many to list; 0 for all (default: 8)")

    live = command("live", "who is up for a team, and what today has changed", _live)
    live.add_argument("team", nargs="*", action=_Joined, help="default: TRUEAVG_TEAM")

    compare = command("compare", "which of two hitters is truly better", questions.Compare)
    compare.add_argument("first", help=either)
    compare.add_argument("second", help=either)
    compare.add_argument("--stat", help=stat_help)
    compare.add_argument("--season", type=WHOLE, metavar="YEAR")

    odds = command("odds", "the chance that he finishes at a mark", questions.Odds)
    odds.add_argument("who", nargs="+", action=_Joined, help=either)
    odds.add_argument("--target", type=AVERAGE, metavar="AVG", help="default: .300")
    odds.add_argument("--remaining", type=WHOLE, metavar="N", help="at-bats left")
    odds.add_argument("--home-runs", type=WHOLE, metavar="N", help="a home-run total to give odds on")
    odds.add_argument("--season", type=WHOLE, metavar="YEAR")
    return parser


def _with_command(words: list[str]) -> list[str]:
    """Let `10 20` or `10-for-20` stand for `line 10 20`, and flags be spelled as Discord's options are."""
    words = [re.sub(r"^--[a-z_-]+", lambda flag: flag[0].replace("_", "-"), word) for word in words]
    if not words:
        return ["--help"]
    if words[0].isalpha() or words[0] in ("-h", "--help", "--version"):
        return [words[0].lower(), *words[1:]]
    first_flag = next((i for i, word in enumerate(words) if word.startswith("--")), len(words))
    with suppress(UserError):  # argparse then says what is wrong with each number.
        if first_flag != 2 and (line := read_line(" ".join(words[:first_flag]))):
            words[:first_flag] = map(str, line)
    return ["line", *words]


async def _ask(question: questions.Question) -> Answered:
    # A typed line needs no data, so no mistake in the settings can stop it.
    library = Library() if isinstance(question, questions.Line) else Library.open(Settings.load())
    async with aclosing(library):
        return await ask(question, library)


def _text(answered: Answered, math: bool) -> str:
    """What Discord keeps behind the sceptic's button is simply printed here."""
    card = answered.card()
    if any(link.page == "sceptic" for link in card.buttons):
        more = (line for line in answered.card("sceptic").lines if line not in card.lines)
        card = replace(card, lines=(*card.lines, *more))
    cards: list[Card] = [card, answered.card("math")] if math else [card]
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
    options = vars(_parser().parse_args(_with_command(list(sys.argv[1:] if argv is None else argv))))
    build, plot, as_json, math = (options.pop(name, None) for name in ("question", "plot", "json", "math"))
    try:
        answered = asyncio.run(_ask(build(**options)))
        if plot:
            _save(answered, plot)
    except UserError as error:
        choices = error.choices if isinstance(error, questions.WhichOne) else []
        print(f"trueavg: {error}", *(f'  "{label}"' for label, _ in choices), sep="\n", file=sys.stderr)
        return 2
    with suppress(BrokenPipeError):  # As with `| head`.
        print(json.dumps(answered.json(), indent=2, allow_nan=False) if as_json else _text(answered, math), flush=True)
    return 0
