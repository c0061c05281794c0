from pathlib import Path

import pytest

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
