"""The terminal's commands and flags, built from the registry."""

import argparse
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from trueavg import __version__
from trueavg.errors import UserError
from trueavg.lookup.lines import read_line
from trueavg.lookup.numbers import read_whole
from trueavg.options import Field
from trueavg.registry import COMMANDS


def _whole(text: str) -> int:
    """argparse shows an error's own text only if it is an ArgumentTypeError."""
    try:
        return read_whole(text)
    except UserError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


class _Joined(argparse.Action):
    """Lets a name go without quotes."""

    def __call__(self, parser: object, namespace: argparse.Namespace, values: Any, option: str | None = None) -> None:
        setattr(namespace, self.dest, " ".join(values) or None)


def _add_options(parser: argparse.ArgumentParser, options: Sequence[Field]) -> None:
    """Required options, or else those that the host can fill in, come first with no flag."""
    bare = [each for each in options if each.required] or [each for each in options if each.option.setting]
    for each in options:
        choices = ", ".join(each.option.choices)
        how: dict[str, Any] = {"help": f"{each.help}. One of: {choices}" if choices else each.help}
        how["help"] = how["help"].replace("%", "%%")
        if each.type is bool:
            how |= {"action": "store_true"}
        elif each.type is int:
            how |= {"type": _whole, "metavar": None if each in bare else "N"}
        elif each.closed:
            how |= {"type": str.lower, "choices": list(each.option.choices), "metavar": each.name.upper()}
        elif bare == [each]:
            how |= {"action": _Joined, "nargs": "+" if each.required else "*"}
        parser.add_argument(each.name if each in bare else f"--{each.name.replace('_', '-')}", **how)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="trueavg", description="Is this for real? Start with: trueavg 10 20", epilog="Each command has --help."
    )
    parser.add_argument("--version", action="version", version=f"trueavg {__version__}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in (each for each in COMMANDS if each.handler.json):
        sub = subparsers.add_parser(
            command.terminal_name or command.name, help=command.summary, description=command.summary
        )
        sub.set_defaults(command=command, math=False)
        _add_options(sub, command.options)
        output = sub.add_argument_group("output")
        output.add_argument("--plot", type=Path, metavar="FILE", help="Save the picture as a PNG")
        output.add_argument("--json", action="store_true", help="Print unrounded numbers as JSON")
        if "math" in command.handler.pages:
            output.add_argument("--math", action="store_true", help="Also show the math")
    return parser


def _with_command(words: list[str]) -> list[str]:
    """Let `10 20` or `10-for-20` stand for `line 10 20`, and flags be spelled as Discord's options are."""
    words = [re.sub(r"^--[a-z_-]+", lambda flag: flag[0].replace("_", "-"), word) for word in words]
    if not words:
        return ["--help"]
    if words[0].isalpha() or words[0] in ("-h", "--help", "--version"):
        return [words[0].lower(), *words[1:]]
    first_flag = next((i for i, word in enumerate(words) if word.startswith("--")), len(words))
    if re.search(r"(?i)[0-9] ?(?:ip|innings?)\b", " ".join(words[:first_flag])):
        return ["player", *words]
    with suppress(UserError):  # argparse then says what is wrong with each number.
        if first_flag != 2 and (line := read_line(" ".join(words[:first_flag]))):
            words[:first_flag] = map(str, line)
    return ["line", *words]


def parse(words: Sequence[str]) -> argparse.Namespace:
    return _parser().parse_args(_with_command(list(words)))
