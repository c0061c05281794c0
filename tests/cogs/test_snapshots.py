"""Every command's replies, as Discord and the terminal show them, against the readable files in tests/snapshots.

After a deliberate change, run `pytest --update-snapshots` and read the diff as a fan would.
"""

import asyncio
import json
import re
import shlex
from functools import partialmethod

import discord
import pytest

from tests.cogs import cases
from tests.cogs.conftest import terminal_words
from tests.paths import ROOT
from trueavg.render.card import MAX_WORDS
from trueavg.render.pictures.canvas import Canvas
from trueavg.settings import Settings

NOT_PRESSED = ("Refresh", "Share")


@pytest.fixture
def snapshot(request):
    """Checks `text` against the section of the command's file that has this heading."""

    def check(command, heading, text):
        path = ROOT / "tests" / "snapshots" / f"{command}.txt"
        parts = re.split(r"(?m)^==== (.*)\n", path.read_text(encoding="utf-8") if path.exists() else "")
        sections = {head: body.strip() for head, body in zip(parts[1::2], parts[2::2], strict=True)}
        if request.config.getoption("--update-snapshots"):
            sections[heading] = text
            current = [title(command, *case) for case in cases.CASES[command]]
            kept = (f"==== {head}\n\n{sections[head]}\n" for head in current if head in sections)
            path.write_text("\n".join(kept), encoding="utf-8")
        else:
            assert text.splitlines() == sections[heading].splitlines()

    return check


@pytest.fixture
def drawn(monkeypatch):
    """The words in each picture that has been drawn."""
    pictures, png = [], Canvas.png
    monkeypatch.setattr(Canvas, "png", lambda self: pictures.append([x.text for x in self.labels]) or png(self))
    return pictures


def title(command, scene, options):
    typed = " ".join([f"/{command}", *(f"{name}:{value}" for name, value in options.items())])
    return f"{typed} ({scene.__name__.replace('_', ' ')})"


def shown(seen, drawn):
    lines = ["(private)"] * seen.private + [re.sub(r"(</\w+):\d+>", r"\1:ID>", seen.text)]
    for picture in seen.pictures:
        lines += [f"Picture: {' | '.join(drawn.pop())}", f"Alt: {picture.description}"]
    if poll := seen.message.message.poll:
        lines.append(f"Poll: {poll.question} {' / '.join(answer.text for answer in poll.answers)}")
    for item in seen.items:
        action = re.sub(r"^v2:\d+:", "v2:OWNER:", item["custom_id"])
        lines.append(f"[{item.get('label') or item['placeholder']}] {action}")
        lines += [f"    {entry['label']} {entry['value']}" for entry in item.get("options", [])]
    return "\n".join(lines)


def rounded(output):
    """To five digits, which every platform agrees on. A long list keeps its first entry."""
    result = json.loads(output, parse_float=lambda number: float(f"{float(number):.5g}"))
    if len(listed := result.get("players", result.get("teams", []))) > 3:
        listed[1:] = [f"and {len(listed) - 1} more"]
    return "\n".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in result.items())


@pytest.mark.parametrize(
    ("command", "scene", "options"),
    [pytest.param(name, *case, id=title(name, *case)) for name, each in cases.CASES.items() for case in each],
)
async def test_snapshot(command, scene, options, fan, mlb, run_terminal, snapshot, drawn, monkeypatch):
    scene(mlb)
    monkeypatch.setenv("TRUEAVG_MLB_URL", mlb.url)
    monkeypatch.setattr(Settings, "open_store", partialmethod(Settings.open_store, mlb.clock))
    seen = await fan.ask(command, **options)
    parts = [shown(seen, drawn)]
    if seen.message.embeds and command not in ("hot", "live", "help", "ask"):  # Lists may be longer.
        assert len(seen.message.embeds[0].description.split()) <= MAX_WORDS
    assert not re.search(r"\b(I(?! couldn't find)|[Pp]rior|[Bb]eta|points(?! to))\b", seen.text)
    for label in (label for label in seen.buttons if label not in NOT_PRESSED):
        parts.append(f"> {label}\n{shown(await fan.click(seen, label), drawn)}")
    if "Settle it" in seen.buttons and scene is not cases.in_winter:
        for later in (cases.months_later, cases.next_winter):
            later(mlb)
            settled = shown(await fan.click(seen, "Settle it"), drawn)
            parts.append(f"> Settle it, {later.__name__.replace('_', ' ')}\n{settled}")
    if command not in ("debate", "help"):
        words = terminal_words(command, options)
        status, out, err = await asyncio.to_thread(run_terminal, *words)
        parts.append(f"$ trueavg {shlex.join(words)}\n{(out + err).strip()}")
        if not status:
            parts.append(f"$ ... --json\n{rounded((await asyncio.to_thread(run_terminal, *words, '--json'))[1])}")
    snapshot(command, title(command, scene, options), "\n\n".join(parts))


def test_every_command_and_option_has_a_snapshot(simcord_bot):
    for command in simcord_bot.tree.get_commands(type=discord.AppCommandType.chat_input):
        used = {name for _, options in cases.CASES[command.name] for name in options}
        assert {parameter.name for parameter in command.parameters} - {"private"} <= used, command.name
