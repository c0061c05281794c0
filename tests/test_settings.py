import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.paths import ROOT
from trueavg.environment import NAMES
from trueavg.errors import UserError
from trueavg.settings import Settings


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.def\n",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\nDISCORD_GUILD_ID=\r\n",
        b'export DISCORD_TOKEN = "abc.def"  # mine',
        "discord_token=“abc.def”".encode(),
        b"DISCORD_TOKEN=Bot abc.def ",
    ],
)
def test_env_files_as_people_save_them(saved):
    Path(".env").write_bytes(saved)
    settings = Settings.load()
    assert (settings.token, settings.guild_id) == ("abc.def", None)
    assert "abc" not in repr(settings)


@pytest.mark.parametrize(
    "line",
    [
        "set TRUEAVG_MLB_URL=secret",
        "TRUEAVG_MLB_URL: secret",
        "TRUEAVG_MLB_URL:secret",
        "TRUEAVG_MLB_URL:=secret",
        "TRUEAVG_MLB_URL secret",
        "TRUEAVG-MLB-URL=secret",
        '"TRUEAVG_MLB_URL"=secret',
        '$env:TRUEAVG_MLB_URL="secret"',
        '$env:DISCORD_TOKEN = "secret"',
        "DISCORD_TOKEN:secret==",
        "a.secret.token",
        'TRUEAVG_MLB_URL="secret',
        'DISCORD_TOKEN="secret\nTRUEAVG_MLB_URL="off"',
        "DISCORD_TOKEN='secret\n# the Yankees'",
        'OTHER="secret\nexport trueavg_mlb_url=off\nSIZE=27"',
        "TRUEAVG_TOKEN=secret",
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_line_that_would_be_lost_is_named_but_not_shown(terminal, caplog, line, newline):
    Path(".env").write_text(f"# Mine\nTRUEAVG_TEAM=NYY\n\n\n{line}\n", newline=newline)
    error = terminal("hot", fails=True)
    assert error.startswith("trueavg: .env line 5: ") and error.count("\n") == 1
    assert "secret" not in error.lower() and not caplog.records


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("TRUEAVG_MLB", "TRUEAVG_MLB_URL"), ("trueavg_cache", "TRUEAVG_CACHE_DIR"), ("TRUEAVG_TOKEN", "DISCORD_TOKEN")],
)
def test_an_unknown_name_gets_the_nearest(terminal, monkeypatch, typed, meant):
    said = f"{typed.upper()} is not a setting. Did you mean {meant}?\n"
    monkeypatch.setenv(typed, "secret")
    assert terminal("hot", fails=True) == f"trueavg: In the environment, {said}"
    Path(".env").write_text(f"{typed}=secret")
    assert terminal("hot", fails=True) == f"trueavg: .env line 1: {said}"
    assert ".273" in terminal(10, 20)


@pytest.mark.parametrize(
    "other",
    [
        'KEY="-----BEGIN-----\nabc=\n-----END-----"',
        "spring.profile-name=dev\nLogging:Level=2\nEMPTY=",
        "OLD_DISCORD_TOKEN=x\nDISCORD_TOKEN_2=y\nDISCORD_PREFIX=!\nMY_TRUEAVG_TAG=1",
        "# set TRUEAVG_MLB_URL='on",
        "TRUEAVG_MLB_URL=",
    ],
)
def test_other_lines_are_harmless(monkeypatch, other):
    monkeypatch.delenv("TRUEAVG_MLB_URL")
    Path(".env").write_text(f"{other}\nTRUEAVG_MLB_URL=off\n{other}")
    assert Settings.load().mlb_url is None


def test_a_folder_named_env_is_not_read():
    Path(".env").mkdir()
    assert not Settings.load().has_token


@pytest.mark.parametrize("path", [r'"C:\temp\new"', "~nobody/c", "~no-such-account/c", "a\0b"])
def test_a_cache_path_that_names_no_folder(terminal, monkeypatch, mlb, path):
    monkeypatch.delenv("TRUEAVG_CACHE_DIR")
    monkeypatch.setenv("TRUEAVG_MLB_URL", mlb.url)
    monkeypatch.setattr("pwd.getpwnam", {"nobody": SimpleNamespace(pw_dir=str(Path("absent").absolute()))}.__getitem__)
    Path(".env").write_text(f"TRUEAVG_CACHE_DIR={path}")
    error = terminal("hot", fails=True)
    assert error.startswith("trueavg: TRUEAVG_CACHE_DIR ") and error.count("\n") == 1


@pytest.mark.parametrize("path", [r"C:\temp\new", "~/cache", "a file/cache", "crème\u00a0brûlée"])
def test_other_cache_paths_are_left_to_the_cache(monkeypatch, path):
    monkeypatch.delenv("TRUEAVG_CACHE_DIR")
    Path("a file").touch()
    Path(".env").write_text(f"TRUEAVG_CACHE_DIR={path}", encoding="utf-8")
    assert Settings.load().cache_dir == Path(path).expanduser()


def test_the_environment_wins(monkeypatch):
    Path(".env").write_text("DISCORD_TOKEN=file")
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    assert Settings.load().token == "environment"


def test_another_encoding_is_named():
    Path(".env").write_text("DISCORD_TOKEN=abc", encoding="utf-16")
    with pytest.raises(UserError, match="choose UTF-8"):
        Settings.load()


def test_notepads_txt_suffix_is_named():
    Path(".env.txt").write_text("DISCORD_TOKEN=abc")
    with pytest.raises(UserError, match="rename it"):
        _ = Settings.load().token


def test_a_token_in_the_wrong_setting_is_not_echoed():
    with pytest.raises(UserError, match="DISCORD_GUILD_ID") as error:
        _ = Settings({"DISCORD_GUILD_ID": "secret.token"}).guild_id
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("typed", ["0,1,2", "0-2", "2 1; 0", "0 – 1, 2"])
def test_shard_ids(typed):
    assert Settings({"TRUEAVG_SHARD_IDS": typed, "TRUEAVG_SHARD_COUNT": "4"}).shard_ids == [0, 1, 2]


@pytest.mark.parametrize(
    "values",
    [{"TRUEAVG_SHARD_IDS": "0"}, {"TRUEAVG_SHARD_IDS": "2", "TRUEAVG_SHARD_COUNT": "2"}, {"TRUEAVG_MLB_URL": "no"}],
)
def test_mistakes_name_the_setting(values):
    with pytest.raises(UserError, match=next(iter(values))):
        Settings(values).check()


def test_the_example_file_explains_every_setting_and_changes_none():
    example = (ROOT / ".env.example").read_text()
    read = re.findall(r'"((?:DISCORD|TRUEAVG)_[A-Z_]+)"', (ROOT / "trueavg" / "settings.py").read_text())
    assert set(re.findall(r"(?m)^(\w+)=$", example)) == set(read) == set(NAMES)
    Path(".env").write_text(example)
    Settings.load().check()


@pytest.mark.parametrize(
    "line", ["TRUE_AVG_MLB_URL=off", "TRUAVG_MLB_URL=off", "DISCORD_TOKEN=abc TRUEAVG_MLB_URL=off"]
)
def test_near_misses_do_not_leave_mlb_on(line):
    Path(".env").write_text(line)
    with pytest.raises(UserError, match="line 1"):
        Settings.load()
