"""/help."""

from collections.abc import Sequence

from trueavg.commands.base import Command, Handler
from trueavg.context import Context
from trueavg.options import Question
from trueavg.render.card import Card, Item

_INTRODUCTION = (
    "A week of at-bats is mostly luck. We start from what we expected of a hitter, move as far as "
    "his at-bats earn, and give you a range."
)


class Help(Question, frozen=True, tag="help"):
    pass


def command(others: Sequence[Command]) -> Command:
    async def answer(question: Help, context: Context) -> Sequence[Command]:
        return others

    return Command(
        "help", "What TrueAvg does, with examples.", Handler(Help, answer, {"main": _main}), always_private=True
    )


def _main(commands: Sequence[Command]) -> Card:
    examples = (Item(f"/{each.name} {each.example}".strip(), each.pitch, "\n") for each in commands)
    return Card("Is this for real?", (_INTRODUCTION, "", *examples), "Add private:True to keep a reply to yourself.")
