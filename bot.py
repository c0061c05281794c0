"""Start-up, wiring and shutdown."""

import argparse
import asyncio
import contextlib
import gc
import logging
import signal
import sys

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

from cogs import errors
from cogs.buttons import Buttons
from cogs.lines import Lines
from cogs.sender import Limits, Sender
from trueavg import cli
from trueavg.desk import Desk
from trueavg.errors import UserError
from trueavg.settings import Settings

log = logging.getLogger("trueavg")

PERMISSIONS = discord.Permissions(embed_links=True, attach_files=True)
REJECTED = "Discord rejected DISCORD_TOKEN. Reset it in the developer portal (Bot, Reset Token) and paste the new one."


class TrueAvg(commands.AutoShardedBot):
    def __init__(self, settings: Settings, desk: Desk, limits: Limits | None = None) -> None:
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            intents=discord.Intents.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
        )
        self.shard_ids = settings.shard_ids
        self._guild_id = settings.guild_id
        self.sender = Sender(desk, limits)
        self.tree.error(errors.report)

    async def setup_hook(self) -> None:
        for cog in (Lines(self.sender), Buttons(self.sender)):
            await self.add_cog(cog)
        log.info("Invite link: %s", discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS))
        if self.shard_ids is None or 0 in self.shard_ids:  # Of several processes, only one syncs.
            await self._sync()

    async def _sync(self) -> None:
        await self.tree.sync()
        if self._guild_id:
            guild = discord.Object(self._guild_id)
            self.tree.copy_global_to(guild=guild)
            try:
                await self.tree.sync(guild=guild)
            except (discord.Forbidden, discord.NotFound):
                log.warning("The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then restart.")


async def _serve(settings: Settings) -> None:
    token, stop = settings.token, asyncio.Event()
    with contextlib.suppress(NotImplementedError):  # Windows has Ctrl-C only, which cancels this task.
        for signum in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(signum, stop.set)
    async with TrueAvg(settings, Desk()) as bot:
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
    options = parser.parse_args()
    _set_up_logging()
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
        problem = f"Can't start with Discord: {' '.join(str(error).split())[:200]}"
    print(f"trueavg-bot: {problem}", file=sys.stderr)
    return 1


if __name__ == "__main__":
    sys.exit(main())
