import re
from pathlib import Path

import pytest

from tests.paths import ROOT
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
    assert set(re.findall(r"(?m)^(\w+)=$", example)) == set(read)
