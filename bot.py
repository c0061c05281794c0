"""Start-up, wiring and shutdown."""

import argparse
import asyncio
import contextlib
import gc
import logging
import signal
import sys
from typing import cast

import aiohttp
import discord
from discord.ext import commands

from cogs.buttons import Buttons
from cogs.health import Health
from cogs.replies import errors
from cogs.replies.sender import Sender
from cogs.slash import SlashCommands
from cogs.startup import registration
from cogs.startup.checkup import REJECTED, checkup
from trueavg import cli, registry
from trueavg.commands.player.question import Player
from trueavg.errors import UserError
from trueavg.model.warming import prepare_bundle
from trueavg.registry import COMMANDS
from trueavg.render import pictures
from trueavg.settings import Settings
from trueavg.sources.store import DataStore

log = logging.getLogger("trueavg")


class TrueAvg(commands.AutoShardedBot):
    def __init__(self, settings: Settings, store: DataStore) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=errors.Tree,
            intents=discord.Intents.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self.shard_ids = settings.shard_ids
        self._guild_id = settings.guild_id
        self._syncs: list[asyncio.Task[None]] = []
        self.sender = Sender(store)
        self._cogs = (
            SlashCommands(self, self.sender, store, settings),
            Buttons(self.sender),
            Health(self, settings.health_port),
        )

    async def setup_hook(self) -> None:
        for cog in self._cogs:
            await self.add_cog(cog)
        assert self.application  # Logging in fetched it.
        for line in registration.links(self.application):
            log.info(line)
        registration.offer(self.tree, self.application)
        if self.shard_ids is None or 0 in self.shard_ids:  # Of several processes, only one syncs.
            # In the background, because the commands synced last time work whatever becomes of this.
            guilds = [None, discord.Object(self._guild_id)] if self._guild_id else [None]
            self._syncs = [
                asyncio.create_task(registration.sync(cast(errors.Tree, self.tree), guild)) for guild in guilds
            ]

    async def connect(self, *, reconnect: bool = True) -> None:
        """Discord resets a token that starts too many sessions in a day, as a crash loop would."""
        limits = await self.fetch_session_start_limits()
        if limits.remaining < limits.total // 10:
            wait = limits.reset_after / 1000
            log.warning("Only %d session starts are left today. Waiting %d seconds for more.", limits.remaining, wait)
            await asyncio.sleep(wait)
        await super().connect(reconnect=reconnect)

    async def close(self) -> None:
        for task in self._syncs:
            task.cancel()
        await super().close()


async def _warm_up(store: DataStore) -> None:
    """Load the fonts, the history and the names now, so that the first fan doesn't wait for them."""
    prepare_bundle(store.history)
    answered = await registry.ask(Player("Babe Ruth", 1927), store)
    if chart := answered.card().chart:
        pictures.png(chart)
    store.freshen()


async def _serve(settings: Settings) -> None:
    token, stop = settings.token, asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has Ctrl-C only, which cancels this task.
        for signum in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    settings.check()
    store = settings.open_store(lasting=True)
    async with contextlib.aclosing(store), TrueAvg(settings, store) as bot:
        await _warm_up(store)
        gc.freeze()  # Keeps the collector from rescanning start-up's objects in the middle of a burst.
        running, stopping = asyncio.create_task(bot.start(token)), asyncio.create_task(stop.wait())
        try:
            await asyncio.wait([running, stopping], return_when=asyncio.FIRST_COMPLETED)
            if running.done():
                running.result()
        finally:
            await bot.sender.close()
            running.cancel()


def _set_up_logging() -> None:
    discord.utils.setup_logging()
    # These lines are about features that the bot does not use, and would bury a one-line start-up error.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    logging.getLogger("discord.state").addFilter(lambda record: "Guilds intent" not in record.getMessage())
    logging.getLogger("discord.client").addFilter(lambda record: "static token" not in record.getMessage())
    logging.getLogger("discord.app_commands.tree").addFilter(errors.shorten_rate_limit)


def _demo(settings: Settings) -> int:
    status = cli.main(["10", "20", "--plot", "trueavg.png"])
    try:
        _ = settings.token
    except UserError as how:
        print(f"\nThe picture is in trueavg.png. To answer in Discord too:\n{how}")
    return status


def main() -> int:
    parser = argparse.ArgumentParser(prog="trueavg-bot", description="Run the TrueAvg Discord bot.")
    parser.add_argument("--or-demo", action="store_true", help="with no token, answer 10-for-20 here instead")
    parser.add_argument("--check", action="store_true", help="test the settings, Discord and MLB, then exit")
    options = parser.parse_args()
    _set_up_logging()
    if options.check:
        logging.disable()
        return asyncio.run(checkup([command.name for command in COMMANDS]))
    try:
        settings = Settings.load()
        if options.or_demo and not settings.has_token:
            return _demo(settings)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_serve(settings))
        return 0
    except UserError as error:
        problem = str(error)
    except discord.LoginFailure:
        problem = REJECTED
    except discord.ConnectionClosed as error:
        problem = REJECTED if error.code == 4004 else f"Discord closed the connection with code {error.code}."
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError, OSError) as error:
        problem = f"Can't start with Discord: {errors.summary(error)}"
    print(f"trueavg-bot: {problem}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
