"""/help."""

from collections.abc import Sequence

from trueavg.commands.base import Command, Handler
from trueavg.context import Context
from trueavg.options import Question
from trueavg.render.card import Card, Item, Link, Text

_INTRODUCTION = "A hot week is mostly luck. We say what it really points to."
_LEADING = 2


class Help(Question, frozen=True, tag="help"):
    topic: str = ""


def command(others: Sequence[Command]) -> Command:
    async def answer(question: Help, context: Context) -> Card:
        topic = next((each for each in others if each.name == question.topic), None)
        return _topic(topic) if topic else _overview(others)

    handler = Handler(Help, answer, {"main": lambda card: card})
    return Command("help", "What TrueAvg does, with examples.", handler, always_private=True)


def _example(each: Command) -> Item:
    return Item(f"/{each.name}", each.example, command=True)


def _overview(commands: Sequence[Command]) -> Card:
    lines: list[Text] = [_INTRODUCTION]
    for each in commands[:_LEADING]:
        lines += ["", _example(each), each.pitch]
    lines += ["", Item("Any message:", "long-press or right-click it, then Apps, then “Is this for real?”")]
    menu = tuple(Link(f"/{each.name}: {each.pitch}", Help(each.name)) for each in commands)
    footer = "The menu has every command. Add private:True to keep a reply to yourself."
    return Card("Is this for real?", tuple(lines), footer, menu=menu)


def _topic(each: Command) -> Card:
    options = (Item(field.name, field.help) for field in each.options if not field.option.terminal_only)
    return Card(each.summary, (_example(each), "", *options))
