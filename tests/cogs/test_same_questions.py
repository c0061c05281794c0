"""Discord and the terminal build equal questions, with each option in the field of its own name."""

import asyncio

import pytest

from cogs.replies import sender
from tests.cogs.conftest import terminal_words
from trueavg import cli
from trueavg.errors import UserError
from trueavg.registry import COMMANDS

# What is typed, and what the question must hold. No two are alike, so that a swap shows.
VALUES = {
    "hits": (3, 3),
    "at_bats": (11, 11),
    "model": ("normal", "normal"),
    "prior_avg": ("270", 0.27),
    "prior_at_bats": (321, 321),
    "remaining": (432, 432),
    "name": ("Tony Gwynn", "Tony Gwynn"),
    "season": (1994, 1994),
    "stat": ("slg", "slg"),
    "last": (7, 7),
    "through": ("May 1", "May 1"),
    "view": ("cold", "cold"),
    "team": ("Padres", "Padres"),
    "min_at_bats": (55, 55),
    "first": ("Wade Boggs", "Wade Boggs"),
    "second": ("12-for-30", "12-for-30"),
    "who": ("Rod Carew", "Rod Carew"),
    "target": ("350", ".350 avg"),
    "home_runs": (44, 44),
    "role": ("pitcher", "pitcher"),
    "wins": (91, 91),
    "text": ("is he real", "is he real"),
    "since": ("June 2", "June 2"),
    "streak": ("2-for-25", "2/25"),
    "days": (14, 14),
    "split": ("risp", "risp"),
    "line": ("8/40", "8/40"),
    "batter": ("Ty Cobb", "Ty Cobb"),
    "event": ("homer", "homer"),
    "pitcher": ("Cy Young", "Cy Young"),
}


@pytest.fixture
def asked(monkeypatch):
    questions = []

    async def record(question, store):
        questions.append(question)
        raise UserError("Recorded.")

    for module in (sender, cli):
        monkeypatch.setattr(module, "ask", record)
    return questions


@pytest.mark.parametrize("name", [command.name for command in COMMANDS if command.options])
async def test_each_option(name, fan, simcord_bot, run_terminal, asked):
    parameters = [p for p in simcord_bot.tree.get_command(name).parameters if p.name != "private"]
    required = [p.name for p in parameters if p.required or (p.name == "team" and name != "hot")]
    for extra in [[], *([p.name] for p in parameters if p.name not in required)]:
        names = required + (["hits", "at_bats"] if extra in (["hits"], ["at_bats"]) else extra)
        options = {option: VALUES[option][0] for option in names}
        await fan.ask(name, **options)
        question = asked.pop()
        assert question == type(question)(**{option: VALUES[option][1] for option in names})
        if name != "debate":
            await asyncio.to_thread(run_terminal, *terminal_words(name, options))
            assert asked.pop() == question
