"""The one error handler. It tells a fan's mistake from a bug, and always answers in private."""

import logging
from collections.abc import Mapping
from typing import Any

import aiohttp
import discord
from discord import app_commands

from cogs.replies import messages
from trueavg.errors import UserError, WhichOne
from trueavg.render.card import Link

log = logging.getLogger("trueavg")

APOLOGY = "Sorry, something went wrong on our side. Please try again in a moment."
ACKNOWLEDGED = "acknowledged"
"""The key in `interaction.extras` for how it was deferred: "public", "private" or "update"."""
_DROPPED = "%s went unanswered: Discord is limiting this address (HTTP 429)"


class Tree(app_commands.CommandTree[Any]):
    mentions: Mapping[str, str] = {}
    """Each command's clickable form, once a sync has told us its id."""

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError, /) -> None:
        await report(interaction, error)


def describe(interaction: discord.Interaction) -> str:
    """The command or button, with users' text in repr form so that it cannot forge log lines."""
    data = dict(interaction.data or {})
    if "custom_id" in data:
        return f"button {data['custom_id']!r}"
    if data.get("name") == "ask" or "target_id" in data:  # Free text is never logged.
        return f"/{data.get('name')}"
    return f"/{data.get('name')} {dict(iter(interaction.namespace))!r}"


def rate_limited(error: BaseException | None) -> bool:
    """A 429 that discord.py gave up on, as it does at once for Cloudflare's ban. Each further request prolongs it."""
    return isinstance(error, discord.HTTPException) and error.status == 429


def summary(error: BaseException) -> str:
    """Why a request to Discord failed, on one short line."""
    if rate_limited(error):
        return "HTTP 429: too many requests from this address"
    return " ".join(str(error).split())[:200] or type(error).__name__


def shorten_rate_limit(record: logging.LogRecord) -> bool:
    """A log filter. A failed autocomplete never reaches `report`: discord.py logs it, with a traceback."""
    if record.exc_info and rate_limited(record.exc_info[1]):
        log.warning(_DROPPED, "An autocomplete")
        return False
    return True


async def report(interaction: discord.Interaction, error: Exception, private: bool = True) -> None:
    """`private` is for the answer that follows if the fan is offered a choice of players."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, discord.NotFound):
        log.warning("%s expired before its reply", describe(interaction))
        return
    if rate_limited(error):
        log.warning(_DROPPED, describe(interaction))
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
        if rate_limited(failure):
            log.warning(_DROPPED, describe(interaction))
        elif text != APOLOGY:  # A bug already has its log entry.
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
