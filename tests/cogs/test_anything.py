"""Arbitrary input to every option, through the real cogs, must give a valid reply or a private error."""

import asyncio
import re

import pytest
from discord import AppCommandOptionType as Kind
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.replies.errors import APOLOGY
from trueavg.registry import COMMANDS

NAMES = ["judge", "Hot Rookie", "Cold Catcher", "Abe Pinstripe", "#900001", "Aaron Jugde", "Ace Fenway", "Long Relief"]
HITTERS = st.sampled_from([*NAMES, "12/30", "0-0", "1-for-1", "99999/99999", "4 ER in 24.1 IP", "9 ER in 0 IP", "Cubs"])
AVERAGES = st.integers(1, 999).map("{:03}".format)
MARKS = ["200 hits", "1 hit", "60 HR", "9999 TB", ".900 OPS", "1% K", "title", "2.00 ERA", "200 K", "90 wins"]
CLAIMS = ["for real?", "vs", "is 2 for his last 25", "against lefties", "will hit", "since 4/20", "last 999 games"]
COUNTS = st.integers(1, 600) | st.just(100_000)
VALID = {
    **dict.fromkeys(["first", "second", "who"], HITTERS),
    "prior_avg": AVERAGES,
    "target": AVERAGES | st.sampled_from(MARKS),
    **dict.fromkeys(["prior_at_bats", "remaining"], COUNTS),
    **dict.fromkeys(["last", "min_at_bats", "home_runs", "wins", "days"], st.integers(1, 130)),
    **dict.fromkeys(["name", "batter", "pitcher"], st.sampled_from(NAMES)),
    **dict.fromkeys(["line", "streak"], st.sampled_from(["2-for-25", "0/0", "9/9", "99999/99999", "0/99999"])),
    "hits": st.integers(0, 20),
    "at_bats": st.integers(20, 700),
    "season": st.just(2027),
    **dict.fromkeys(["through", "since"], st.sampled_from(["April 9", "4/20", "2027-05-01"])),
    "team": st.sampled_from(["NYY", "Cubs", "red sox", "Bombers"]),
    "text": st.tuples(HITTERS, st.sampled_from(CLAIMS), st.sampled_from(["", *NAMES, *MARKS])).map(" ".join),
    "private": st.booleans(),
}
ODD = ["@everyone $x^$ **a**", "x" * 6000, "(", "#", "9" * 99, "nan", "<@1>", "ruth", "Max Muncy", "smith", "kershaw"]
JUNK = {
    Kind.string: st.text(min_size=1) | st.sampled_from(ODD),
    Kind.integer: st.sampled_from([0, 1935, 2025, 2026, 100_000]) | st.integers(1 - 2**53, 2**53 - 1),
}
EXAMPLES = 40


def examples(command):
    """Valid options, and in about one example in four, one that is anything at all."""
    found, by_name = [], {parameter.name: parameter for parameter in command.parameters}
    required = [name for name, parameter in by_name.items() if parameter.required]
    optional = st.lists(st.sampled_from(sorted(by_name.keys() - required)), max_size=3)

    def valid(parameter):
        return st.sampled_from([c.value for c in parameter.choices]) if parameter.choices else VALID[parameter.name]

    @settings(max_examples=EXAMPLES)
    @given(optional, st.data())
    def collect(extra, data):
        names = required + extra + ["hits", "at_bats"] * bool({"hits", "at_bats"} & {*extra})
        options = {name: data.draw(valid(by_name[name])) for name in names}
        spoilable = [name for name in names if by_name[name].type in JUNK and not by_name[name].choices]
        if spoilable and data.draw(st.sampled_from([False, False, False, True])):
            name = data.draw(st.sampled_from(spoilable))
            options[name] = data.draw(JUNK[by_name[name].type])
        found.append(options)

    collect()
    return found


def check(seen):
    assert APOLOGY not in seen.text and not re.search(r"@everyone|(?<!\\)<@", seen.text)
    if seen.message.embeds:
        assert not re.search(r"\b(nan|inf|None)\b|\b(?<![.\d])(100|0)% chance", seen.text)
        embed = seen.message.embeds[0]
        assert len(embed.title) <= 256 and len(embed) <= 1500
    else:
        assert seen.private and len(seen.text) <= 2000
    for item in seen.items:
        entries = item.get("options", [])
        assert len(item["custom_id"]) <= 100 and len(entries) <= 25
        assert all(len(entry["value"]) <= 100 and len(entry["label"]) <= 100 for entry in entries)


@pytest.mark.slow
@pytest.mark.parametrize("name", [command.name for command in COMMANDS if command.options])
async def test_every_option(fan, simcord_bot, name):
    command, answered = simcord_bot.tree.get_command(name), 0
    for options in (tried := await asyncio.to_thread(examples, command)):
        check(seen := await fan.ask(name, **options))
        answered += bool(seen.message.embeds)
        for label in seen.buttons[:2]:
            check(await fan.click(seen, label))
        for parameter in (p for p in command.parameters if p.autocomplete and p.name in options):
            choices = await fan.actor.autocomplete(fan.channel, name, parameter.name, options[parameter.name])
            assert len(choices) <= 25 and all(0 < len(c["name"]) <= 100 and 0 < len(c["value"]) <= 100 for c in choices)
    assert answered >= len(tried) / 4  # A hitter against a pitcher is refused, as is half of the junk.
