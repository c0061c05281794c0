"""The one error handler. It tells a fan's mistake from a bug, and always answers in private."""

import logging
from typing import Any

import aiohttp
import discord
from discord import app_commands

from cogs import messages
from trueavg.errors import UserError
from trueavg.questions import WhichOne
from trueavg.render.card import Link

log = logging.getLogger("trueavg")

APOLOGY = "Sorry, something went wrong on my side. Please try again in a moment."
ACKNOWLEDGED = "acknowledged"
"""The key in `interaction.extras` for how it was deferred: "public", "private" or "update"."""


class Tree(app_commands.CommandTree[Any]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        await report(interaction, error)


def describe(interaction: discord.Interaction) -> str:
    """The command or button, with users' text in repr form so that it cannot forge log lines."""
    data = dict(interaction.data or {})
    if "custom_id" in data:
        return f"button {data['custom_id']!r}"
    return f"/{data.get('name')} {dict(iter(interaction.namespace))!r}"


async def report(interaction: discord.Interaction, error: Exception, private: bool = True) -> None:
    """`private` is for the answer that follows if the fan is offered a choice of players."""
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
    links = [Link(*choice) for choice in error.choices] if isinstance(error, WhichOne) else []
    try:
        await _whisper(interaction, messages.escape(text), messages.choices(links, private))
    except (discord.HTTPException, aiohttp.ClientError, OSError) as failure:
        if text != APOLOGY:  # A bug already has its log entry.
            log.warning(
                "%s: Discord did not take the error message (%s)", describe(interaction), type(failure).__name__
            )


async def _whisper(interaction: discord.Interaction, text: str, view: discord.ui.View) -> None:
    deferred = interaction.extras.get(ACKNOWLEDGED)
    if deferred == "private":
        await interaction.edit_original_response(content=text, view=view)
    elif deferred or interaction.response.is_done():
        if deferred == "public":  # While the placeholder stands, a follow-up would replace it and be public.
            await interaction.delete_original_response()
        await interaction.followup.send(text, view=view, ephemeral=True)
    else:
        await interaction.response.send_message(text, view=view, ephemeral=True)
