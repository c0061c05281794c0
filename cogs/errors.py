"""The one error handler. It tells a fan's mistake from a bug, and always answers in private."""

import logging

import aiohttp
import discord
from discord import app_commands

from cogs import messages
from trueavg.errors import UserError

log = logging.getLogger("trueavg")

APOLOGY = "Sorry, something went wrong on my side. Please try again in a moment."
PUBLIC_PLACEHOLDER = "public placeholder"
"""The key in `interaction.extras` that says everyone can see a "thinking…" message."""


def describe(interaction: discord.Interaction) -> str:
    """The command or button, with users' text in repr form so that it cannot forge log lines."""
    data = dict(interaction.data or {})
    if "custom_id" in data:
        return f"button {data['custom_id']!r}"
    return f"/{data.get('name')} {dict(interaction.namespace)!r}"


async def report(interaction: discord.Interaction, error: Exception) -> None:
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.NotFound):
        log.warning("%s expired before its reply", describe(interaction))
        return
    if isinstance(error, UserError):
        text = str(error)
    elif isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
        text = "That command has changed. Reload Discord and try again."
    else:
        log.error("%s failed", describe(interaction), exc_info=error)
        text = APOLOGY
    try:
        await _whisper(interaction, messages.escape(text))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        if text != APOLOGY:  # A bug already has its log entry.
            log.warning(
                "%s: Discord did not take the error message (%s)", describe(interaction), type(failure).__name__
            )


async def _whisper(interaction: discord.Interaction, text: str) -> None:
    if not interaction.response.is_done():
        await interaction.response.send_message(text, ephemeral=True)
    elif interaction.extras.get(PUBLIC_PLACEHOLDER):
        # While the placeholder stands, a follow-up would replace it and be public whatever its flags.
        await interaction.delete_original_response()
        await interaction.followup.send(text, ephemeral=True)
    else:
        await interaction.edit_original_response(content=text)
