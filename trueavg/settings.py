"""The host's settings, from the environment or a .env file in the current folder. `.env.example` explains each."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_cache_dir

from trueavg import environment
from trueavg.errors import UserError
from trueavg.lookup.teams import find_club
from trueavg.model.warming import prepare
from trueavg.sources.mlb.cache import DiskCache
from trueavg.sources.mlb.fetch import Clock, Fetcher
from trueavg.sources.store import DataStore

MAX_SHARDS = 4096


@dataclass(frozen=True)
class Settings:
    """Each value is checked when first needed, so a mistake in one never stops a command that does not use it."""

    values: dict[str, str] = field(default_factory=dict, repr=False)

    @classmethod
    def load(cls) -> "Settings":
        return cls(environment.values())

    @property
    def has_token(self) -> bool:
        return "DISCORD_TOKEN" in self.values

    @property
    def token(self) -> str:
        if not self.has_token:
            hint = " Your file is named .env.txt: rename it to .env." * Path(".env.txt").exists()
            raise UserError(
                "DISCORD_TOKEN is not set. Get a token at https://discord.com/developers/applications "
                f"(New Application, Bot, Reset Token) and put DISCORD_TOKEN=... in .env in this folder.{hint}"
            )
        token = self.values["DISCORD_TOKEN"].strip("\"'“”‘’").removeprefix("Bot ")
        if not re.fullmatch(r"[!-~]+", token):
            raise UserError("DISCORD_TOKEN has a space or a stray character in it. Paste the token again.")
        return token

    @property
    def guild_id(self) -> int | None:
        return self._number("DISCORD_GUILD_ID", 1, 2**64, "a server id: right-click the server, Copy Server ID")

    @property
    def mlb_url(self) -> str | None:
        """None when MLB is switched off."""
        url = self.values.get("TRUEAVG_MLB_URL", "https://statsapi.mlb.com/api")
        if url.lower() == "off":
            return None
        if not re.fullmatch(r"(?i)https?://[^/\s?#]+[^\s?#]*", url):
            raise UserError("TRUEAVG_MLB_URL must start with https:// or http://, or be the word off.")
        return url.rstrip("/")

    @property
    def cache_dir(self) -> Path:
        """Raises for text that names no folder. A folder that can't be written only costs the cache."""
        if (text := self.values.get("TRUEAVG_CACHE_DIR")) is None:
            return Path(user_cache_dir("trueavg", False))
        if re.search(r"[\x00-\x1f]", text):
            raise UserError(
                "TRUEAVG_CACHE_DIR has a control character in it. In double quotes, \\t and \\n become a tab and "
                "a new line, so leave the quotes out or write the path with /."
            )
        with suppress(RuntimeError, OSError):
            # An account such as nobody exists, but its home does not.
            if not (account := re.match(r"~[^/\\]+", text)) or Path(account[0]).expanduser().is_dir():
                return Path(text).expanduser()
        raise UserError("TRUEAVG_CACHE_DIR starts with ~, but there is no such home folder. Write the full path.")

    @property
    def team(self) -> str | None:
        if (text := self.values.get("TRUEAVG_TEAM")) is None:
            return None
        try:
            return find_club(text).abbreviation
        except UserError:
            raise UserError("TRUEAVG_TEAM must name one team, like Yankees or NYY.") from None

    @property
    def shard_count(self) -> int | None:
        return self._number("TRUEAVG_SHARD_COUNT", 1, MAX_SHARDS, f"a number from 1 to {MAX_SHARDS}")

    @property
    def shard_ids(self) -> list[int] | None:
        if (text := self.values.get("TRUEAVG_SHARD_IDS")) is None:
            return None
        if (count := self.shard_count) is None:
            raise UserError("TRUEAVG_SHARD_IDS needs TRUEAVG_SHARD_COUNT, the number of shards over all processes.")
        parts = re.findall(r"[^,;\s]+", re.sub(r"\s*[-–]\s*", "-", text))
        runs = [re.fullmatch("([0-9]{1,4})(?:-([0-9]{1,4}))?", part) for part in parts]
        spans = [range(int(run[1]), int(run[2] or run[1]) + 1) if run else range(0) for run in runs]
        if not spans or not all(span and span[-1] < count for span in spans):
            raise UserError(f"TRUEAVG_SHARD_IDS must be ids from 0 to {count - 1}, like 0,1 or 0-3.")
        return sorted({shard for span in spans for shard in span})

    @property
    def health_port(self) -> int | None:
        return self._number("TRUEAVG_HEALTH_PORT", 1, 65_535, "a port number, like 8080")

    def open_store(self, clock: Clock = time.time, *, lasting: bool = False) -> DataStore:
        """`lasting` is for a process that outlives its answers."""
        url, folder = self.mlb_url, self.cache_dir
        return DataStore(
            Fetcher(url, DiskCache(folder), clock) if url else None, clock, prepare=prepare if lasting else None
        )

    def check(self) -> None:
        """Raise for the first mistake in any setting but the token."""
        _ = self.guild_id, self.mlb_url, self.cache_dir, self.team, self.shard_count, self.shard_ids, self.health_port

    def _number(self, name: str, least: int, most: int, what: str) -> int | None:
        if (text := self.values.get(name)) is None:
            return None
        if not (re.fullmatch("[0-9]{1,20}", text) and least <= int(text) <= most):
            raise UserError(f"{name} must be {what}.")  # Not echoed: it could be a token pasted in the wrong place.
        return int(text)
