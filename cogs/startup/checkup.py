"""`trueavg-bot --check`: the settings, the token, the installs, the commands and MLB. It changes nothing at Discord."""

import asyncio
from collections.abc import Awaitable, Collection, Iterator
from contextlib import aclosing, contextmanager

import aiohttp
import discord

from cogs.replies import errors
from cogs.startup import registration
from trueavg.errors import NoData, UserError
from trueavg.settings import Settings
from trueavg.sources.mlb.cache import DiskCache
from trueavg.sources.mlb.fetch import Fetcher
from trueavg.sources.store import DataStore

REJECTED = "Discord rejected DISCORD_TOKEN. Reset it in the developer portal (Bot, Reset Token) and paste the new one."
_PATIENCE = 15
_CLOUD = " MLB is reported to refuse cloud servers, whatever their headers, while home connections work."


async def _settings(settings: Settings) -> str:
    settings.check()
    cache = DiskCache(settings.cache_dir)
    if settings.mlb_url:
        cache.write("check", b"")
    return f"ok, but {settings.cache_dir} can't be written, so nothing is cached on disk" if cache.failed else "ok"


@contextmanager
def _asking_discord() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise UserError(REJECTED) from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise UserError(f"Discord can't be reached ({errors.summary(error)}), so this is untested.") from None


async def _token(client: discord.Client, settings: Settings) -> str:
    """Logs in without opening the gateway, so it is safe beside a running bot."""
    with _asking_discord():
        await asyncio.wait_for(client.login(settings.token), _PATIENCE)
    return f"ok, for {client.user}"


async def _commands(
    client: discord.Client, application: discord.AppInfo, settings: Settings, names: Collection[str]
) -> str:
    """Whether each of `names` is registered, for the installs that are ticked now, and in the host's own server.

    It reads raw JSON, because discord.py 2.7's `AppCommand.allowed_installs` takes a user install for a guild's.
    """
    with _asking_discord():
        found = await asyncio.wait_for(client.http.get_global_commands(application.id), _PATIENCE)
    _require(names, {command["name"] for command in found}, "with Discord")
    for kind in registration.installs(application).to_array():
        offered = {command["name"] for command in found if kind in (command.get("integration_types") or [0])}
        _require(names, offered, f"for {'user' if kind else 'guild'} installs")
    if guild_id := settings.guild_id:
        with _asking_discord():
            try:
                found = await asyncio.wait_for(client.http.get_guild_commands(application.id, guild_id), _PATIENCE)
            except (discord.Forbidden, discord.NotFound):
                raise UserError(registration.NOT_IN_GUILD) from None
        _require(names, {command["name"] for command in found}, "in the server that DISCORD_GUILD_ID names")
    return f"ok, all {len(names)} are registered"


def _require(names: Collection[str], registered: Collection[str], where: str) -> None:
    if absent := ", ".join(f"/{name}" for name in names if name not in registered):
        raise UserError(
            f"Not registered {where}: {absent}. The bot syncs its commands when it starts, and logs why if it can't."
        )


async def _mlb(settings: Settings) -> str:
    if (url := settings.mlb_url) is None:
        return "off, so only bundled seasons and typed lines work"
    async with aclosing(DataStore(Fetcher(url, disk=None))) as store:  # A cached copy would prove nothing.
        data = await store.load(store.client())
        if data.missing:
            reason = data.missing[max(data.missing)]
            raise UserError(f"{reason}.{_CLOUD * ('406' in reason)} Bundled seasons and typed lines still work.")
        try:
            week = (await store.client().this_week()).value
        except NoData as error:
            raise UserError(f"The schedule can't be read: {error.reason}. /live, /odds and /debate use it.") from None
    latest = data.history.seasons[data.history.last_year]
    hitters, games = int((latest.plate_appearances > 0).sum()), sum(len(day.games) for day in week.dates)
    return f"ok, with {hitters:,} hitters in {latest.year} and {games} games on this week's schedule"


async def _report(name: str, check: Awaitable[str]) -> bool:
    try:
        print(f"{name}: {await check}")
    except UserError as error:
        print(f"{name}: FAILED. {error}")
        return False
    return True


async def checkup(commands: Collection[str]) -> int:
    """Print a line for each check, and give the exit status. `commands` are the names that the bot registers."""
    try:
        settings = Settings.load()
    except UserError as error:
        print(f"Settings: FAILED. {error}")
        return 1
    passed = [await _report("Settings", _settings(settings))]
    async with discord.Client(intents=discord.Intents.none()) as client:
        passed.append(await _report("Token", _token(client, settings)))
        if application := client.application:
            print("Installs: ok", *registration.links(application), sep="\n  ")
            passed.append(await _report("Commands", _commands(client, application, settings, commands)))
    passed.append(await _report("MLB", _mlb(settings)))
    return 0 if all(passed) else 1
