"""`trueavg-bot --check`: a line each for the settings, the token and MLB."""

import asyncio
from contextlib import aclosing

import aiohttp
import discord

from trueavg.errors import UserError
from trueavg.settings import Settings
from trueavg.sources.cache import DiskCache
from trueavg.sources.fetch import Fetcher
from trueavg.sources.library import Library

REJECTED = "Discord rejected DISCORD_TOKEN. Reset it in the developer portal (Bot, Reset Token) and paste the new one."


async def _settings(settings: Settings) -> str:
    settings.check()
    cache = DiskCache(settings.cache_dir)
    if settings.mlb_url:
        cache.write("check", b"")
    return f"ok, but {settings.cache_dir} can't be written, so nothing is cached on disk" if cache.failed else "ok"


async def _token(settings: Settings) -> str:
    """Logs in without opening the gateway, so it is safe beside a running bot."""
    async with discord.Client(intents=discord.Intents.none()) as client:
        try:
            await asyncio.wait_for(client.login(settings.token), 15)
        except discord.LoginFailure:
            raise UserError(REJECTED) from None
        except (discord.HTTPException, aiohttp.ClientError, OSError):
            raise UserError("Discord can't be reached, so the token is untested.") from None
        return f"ok, for {client.user}"


async def _mlb(settings: Settings) -> str:
    if (url := settings.mlb_url) is None:
        return "off, so only bundled seasons and typed lines work"
    async with aclosing(Library(Fetcher(url, disk=None))) as library:  # A cached copy would prove nothing.
        view = await library.view(library.visit())
    if view.missing:
        raise UserError(f"{view.missing[max(view.missing)]}. Bundled seasons and typed lines still work.")
    latest = view.history.seasons[view.history.last_year]
    return f"ok, with {int((latest.plate_appearances > 0).sum()):,} hitters in {latest.year}"


async def checkup() -> int:
    status = 0
    for name, check in (("Settings", _settings), ("Token", _token), ("MLB", _mlb)):
        try:
            print(f"{name}: {await check(Settings.load())}")
        except UserError as error:
            print(f"{name}: FAILED. {error}")
            status = 1
    return status
