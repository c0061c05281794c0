"""Arbitrary input to every option, through the real cogs, must give a valid reply or a private error."""

import asyncio
import re
from datetime import date

import msgspec
import pytest
from discord import AppCommandOptionType as Kind
from hypothesis import given, settings
from hypothesis import strategies as st

from cogs.clicks import Click, custom_id
from cogs.errors import APOLOGY
from trueavg import questions

WORDS = ["judge", "Hot Rookie", "ruth", "Max Muncy", "smith", "kershaw", "12/30", "0-0", "99999/99999", "1-for-1"]
TEXTS = (
    st.sampled_from(WORDS)
    | st.sampled_from(WORDS)
    | st.sampled_from([".300", "999", "001", "NYY", "April 9", "#900001"])
)
JUNK = st.text(min_size=1) | st.sampled_from(["@everyone $x^$ **a**", "x" * 6000, "(", "#", "9" * 99, "nan", "<@1>"])
NUMBERS = st.integers(0, 30) | st.sampled_from([1935, 2025, 2026, 2027, 100_000]) | st.integers(1 - 2**53, 2**53 - 1)


def values(parameter):
    if parameter.choices:
        return st.sampled_from([choice.value for choice in parameter.choices])
    return {Kind.string: TEXTS | JUNK, Kind.integer: NUMBERS, Kind.boolean: st.booleans()}[parameter.type]


def examples(command):
    found = []
    required = {p.name: values(p) for p in command.parameters if p.required}
    optional = {p.name: values(p) for p in command.parameters if not p.required}

    @settings(max_examples=50)
    @given(st.fixed_dictionaries(required), st.lists(st.sampled_from(sorted(optional)), max_size=3), st.data())
    def collect(options, extra, data):
        found.append(options | {name: data.draw(optional[name]) for name in extra})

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


@pytest.mark.parametrize("name", ["trueavg", "player", "hot", "live", "compare", "odds", "debate"])
async def test_every_option(fan, simcord_bot, name):
    command, answered = simcord_bot.tree.get_command(name), 0
    for options in await asyncio.to_thread(examples, command):
        check(seen := await fan.ask(name, **options))
        answered += bool(seen.message.embeds)
        for label in seen.buttons[:2]:
            check(await fan.click(seen, label))
        for parameter in (p for p in command.parameters if p.autocomplete and p.name in options):
            choices = await fan.actor.autocomplete(fan.channel, name, parameter.name, options[parameter.name])
            assert len(choices) <= 25 and all(0 < len(c["name"]) <= 100 and 0 < len(c["value"]) <= 100 for c in choices)
    assert answered >= 3


def test_the_longest_buttons_fit():
    most, key = questions.MAX_AT_BATS, "#9999999999"
    for question in (
        questions.Line(most, most, "normal", 0.123456, most, most),
        questions.Player(key, 2027, "babip", None, None, most, 1000, "Sep 30", True),
        questions.Player(key, 2027, "avg", most, most, most),
        questions.Compare("100000/100000", "x" * 40, "babip", 2027),
        questions.Odds("100000/100000", 0.123456, most, 1000, 2027),
        questions.Call(key, 2027, date(2027, 9, 30), most, most, 999, most, 0.1234, 2 * most, True),
    ):
        assert len(custom_id("all", "sceptic", question)) <= 100


@pytest.mark.parametrize(
    ("posted", "question"),
    [
        ('me:math:["line",10,20,"normal",0.27,300,400]', questions.Line(10, 20, "normal", 0.27, 300, 400)),
        (
            'me:sceptic:["player","#judgeaa01",2025,"k",null,null,9,7,"May 1",true]',
            questions.Player("#judgeaa01", 2025, "k", None, None, 9, 7, "May 1", True),
        ),
        ('all:main:["hot","cold","NYY","obp",2025,50]', questions.Hot("cold", "NYY", "obp", 2025, 50)),
        ('123:main:["live","NYY"]', questions.Live("NYY")),
        ('all:main:["compare","12/30","#900001","avg",2027]', questions.Compare("12/30", "#900001", "avg", 2027)),
        ('all:main:["odds","#judgeaa01",0.4,500,62,2027]', questions.Odds("#judgeaa01", 0.4, 500, 62, 2027)),
        ('all:main:["debate","12/30",0.3]', questions.Debate("12/30", 0.3)),
        (
            'me:main:["call","#judgeaa01",2027,"2027-05-01",45,120,300,400,0.29,1100,true]',
            questions.Call("#judgeaa01", 2027, date(2027, 5, 1), 45, 120, 300, 400, 0.29, 1100, True),
        ),
    ],
)
def test_posted_buttons_keep_their_meaning(posted, question):
    assert msgspec.structs.asdict(Click.read(posted).question) == msgspec.structs.asdict(question)
