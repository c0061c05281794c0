"""Where the application can be installed, and registering its commands to match."""

import asyncio
import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands

from cogs.replies import errors

log = logging.getLogger("trueavg")

PERMISSIONS = discord.Permissions(embed_links=True, attach_files=True, send_polls=True)
NOT_IN_GUILD = "The bot is not in the server that DISCORD_GUILD_ID names. Invite it, then restart."
RETRY_MINUTES = 5


def installs(application: discord.AppInfo) -> app_commands.AppInstallationType:
    """What is ticked under Installation in the developer portal. An application that lists nothing is guild-only."""
    user = application.user_integration_config is not None
    return app_commands.AppInstallationType(
        guild=application.guild_integration_config is not None or not user, user=user
    )


def links(application: discord.AppInfo) -> list[str]:
    """A line for each kind of install: its link, or how to turn it on."""
    allowed = installs(application)
    invite = discord.utils.oauth_url(application.id, permissions=PERMISSIONS)
    personal = discord.utils.oauth_url(application.id, scopes=["applications.commands"]) + "&integration_type=1"
    off = "{} Install is off (developer portal, Installation)"
    return [
        f"Invite link: {invite}" if allowed.guild else off.format("Guild"),
        f"User-install link: {personal}" if allowed.user else off.format("User"),
    ]


def offer(tree: app_commands.CommandTree[Any], application: discord.AppInfo) -> None:
    """Offer the commands wherever the application can be, and no further, which Discord would refuse."""
    tree.allowed_installs = allowed = installs(application)
    tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=allowed.user)


async def sync(tree: errors.Tree, guild: discord.Object | None = None) -> None:
    """Register the commands, everywhere or in one server. An outage is waited out; a refusal would only repeat."""
    if guild:
        tree.copy_global_to(guild=guild)
    failed = f"Can't sync the {'server' if guild else 'global'} commands (%s). Any synced before still work. %s"
    while True:
        try:
            synced = await tree.sync(guild=guild)
            if guild is None:
                tree.mentions = {f"/{command.name}": command.mention for command in synced}
            return
        except (discord.DiscordServerError, aiohttp.ClientError, OSError) as error:
            log.warning(failed, errors.summary(error), f"Trying again in {RETRY_MINUTES} minutes.")
        except discord.HTTPException as error:
            if guild and isinstance(error, discord.Forbidden | discord.NotFound):
                log.warning(NOT_IN_GUILD)
            else:
                log.warning(failed, errors.summary(error), "Restart to try again.")
            return
        await asyncio.sleep(RETRY_MINUTES * 60)
