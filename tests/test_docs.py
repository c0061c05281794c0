"""The docs' tables of options and JSON keys say what the code does. `--update-snapshots` rewrites the options'."""

import re
from pathlib import Path

import pytest

from tests.paths import ROOT
from trueavg import arguments
from trueavg.registry import COMMANDS, HANDLERS

ASKING = [command for command in COMMANDS if command.options]


@pytest.mark.parametrize("command", ASKING, ids=lambda command: command.name)
def test_option_tables(command, request):
    path = ROOT / "docs" / "commands.md"
    rows = [
        f"| `{each.name}` | {each.help}{' (terminal only)' * each.option.terminal_only} |\n" for each in command.options
    ]
    text, table = path.read_text(encoding="utf-8"), "".join(["| Option | Meaning |\n|---|---|\n", *rows])
    found = re.search(rf"(?ms)^## /{command.name}\b(?:(?!^## ).)*?^(\| Option [^\n]*\n(?:\|[^\n]*\n)*)", text)
    if request.config.getoption("--update-snapshots"):
        path.write_text(text[: found.start(1)] + table + text[found.end(1) :], encoding="utf-8")
    else:
        assert found[1] == table


@pytest.mark.parametrize(
    "command", [each for each in ASKING if each.handler.pages and each.handler.json], ids=lambda command: command.name
)
def test_json_tables(command):
    """Against every key in the snapshots, which use every option."""
    snapshots = (ROOT / "tests" / "snapshots" / f"{command.name}.txt").read_text(encoding="utf-8")
    printed = re.findall(r"(?m)^(\w+): ", "".join(re.findall(r"--json\n((?:.+\n)+)", snapshots)))
    page = (ROOT / "docs" / "terminal.md").read_text(encoding="utf-8")
    row = re.search(rf"(?m)^\| `{command.terminal_name or command.name}` \|(.*)", page)[1]
    assert set(re.findall(r"`(\w+)`", row)) | {"notes"} == set(printed) | {"notes"}


def test_the_worked_command(terminal, monkeypatch):
    code = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "contributing.md").read_text(encoding="utf-8"))[1]
    Path("pace.py").write_text(code)
    monkeypatch.syspath_prepend(Path.cwd())
    command = __import__("pace").COMMAND
    monkeypatch.setattr(arguments, "COMMANDS", [command])
    monkeypatch.setitem(HANDLERS, command.handler.question, command.handler)
    assert terminal("pace", 5, "--games", 12, "--json") == {"pace": 67.5}
