"""The terminal: the same questions and answers as Discord, with no token."""

import argparse
import asyncio
import io
import json
import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar, get_args

from stats.update import Model
from trueavg import __version__, parse, questions
from trueavg.desk import Answered, Desk
from trueavg.errors import UserError

T = TypeVar("T")


def _typed(read: Callable[[str], T]) -> Callable[[str], T]:
    """argparse shows an error's own text only if it is an ArgumentTypeError."""

    def convert(text: str) -> T:
        try:
            return read(text)
        except UserError as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    return convert


WHOLE, AVERAGE = _typed(parse.whole), _typed(parse.average)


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
    return parser


def _with_command(words: list[str]) -> list[str]:
    """Let `trueavg 10 20` stand for `trueavg line 10 20`, and flags be spelled as Discord's options are."""
    words = [re.sub(r"^--[a-z_-]+", lambda flag: flag[0].replace("_", "-"), word) for word in words]
    if not words:
        return ["--help"]
    if words[0].isalpha() or words[0] in ("-h", "--help", "--version"):
        return [words[0].lower(), *words[1:]]
    return ["line", *words]


async def _ask(question: questions.Question) -> Answered:
    return await Desk().ask(question)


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
        print(f"trueavg: {error}", file=sys.stderr)
        return 2
    if as_json:
        print(json.dumps(answered.json(), indent=2, allow_nan=False))
    else:
        print(answered.card().text)
        if math:
            print(f"\n{answered.card('math').text}")
    return 0
