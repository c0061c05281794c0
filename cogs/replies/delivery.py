"""Getting one card to one interaction, whatever state it is in and whatever Discord refuses."""

import asyncio
import logging
import time
from dataclasses import dataclass, field, replace

import discord

from cogs.replies import errors, messages
from trueavg.render.card import Card

log = logging.getLogger("trueavg")

NO_POLL = "We need the Send Polls permission here to open a poll, so vote with 👍 or 👎."
PRIVATE_POLL = "Nobody can vote in a private message. Share it to open the poll."
FORCED_PRIVATE_POLL = (
    "Nobody can vote, because this server shows our replies only to you. "
    "A moderator can add the bot to the server, or give you the Use External Apps permission."
)

_ALREADY_ACKNOWLEDGED = 40060
_SLOW_FIRST_RESPONSE, _SLOW_EDIT = 1.8, 8.0


@dataclass(frozen=True)
class Delivery:
    interaction: discord.Interaction
    private: bool
    in_place: bool = False
    """Replace the message that was clicked."""
    began: float = field(default_factory=time.monotonic)

    @property
    def acknowledged(self) -> bool:
        return self.interaction.response.is_done() or errors.ACKNOWLEDGED in self.interaction.extras

    @property
    def forced_private(self) -> bool:
        """Whether Discord hides even a public reply: a fan's own install, in a server that lacks and bars the app."""
        interaction = self.interaction
        visiting = interaction.is_user_integration() and not interaction.is_guild_integration()
        return visiting and interaction.guild_id is not None and not interaction.permissions.use_external_apps

    async def defer(self) -> None:
        try:
            await self.interaction.response.defer(ephemeral=self.private, thinking=not self.in_place)
        except discord.HTTPException as error:
            if error.code != _ALREADY_ACKNOWLEDGED:  # Else discord.py retried after a 500 that had gone through.
                raise
        self.interaction.extras[errors.ACKNOWLEDGED] = (
            "update" if self.in_place else "private" if self.private else "public"
        )

    async def send(self, card: Card, png: bytes | None = None) -> None:
        if card.poll and self.forced_private:
            card = _without_poll(card, FORCED_PRIVATE_POLL)
        elif card.poll and self.private:
            card = _without_poll(card, PRIVATE_POLL)
        # discord.py retries a 5xx for 25 seconds. A picture may not use up the time that the text needs.
        allowed = _SLOW_EDIT if self.acknowledged else self.began + _SLOW_FIRST_RESPONSE - time.monotonic()
        try:
            async with asyncio.timeout(allowed if png else None):
                await self._write(card, png)
        except TimeoutError:
            if not png:
                raise
            if self.acknowledged:
                await self.send(card)
            else:
                await self.defer()
                await self.send(card, png)
        except discord.HTTPException as error:
            if error.code == _ALREADY_ACKNOWLEDGED:
                return
            if errors.rate_limited(error):
                raise
            if card.poll and error.status in (400, 403):
                # Discord is asked rather than `app_permissions`, which lacks Send Polls in DMs, where polls work.
                await self.send(_without_poll(card, NO_POLL))
            elif png and not isinstance(error, discord.NotFound):
                log.warning("Discord refused the picture for %s (%s)", errors.describe(self.interaction), error.status)
                await self.send(card)
            else:
                raise

    async def _write(self, card: Card, png: bytes | None) -> None:
        interaction, response = self.interaction, self.interaction.response
        mentions = self.interaction.client.tree.mentions  # type: ignore[attr-defined]
        embed, files = (
            messages.embed(card, bool(png), mentions),
            messages.files(card, png),
        )
        view = messages.view(card, self.private and not self.forced_private, interaction.user.id)
        poll = messages.poll(card.poll) if card.poll else discord.utils.MISSING
        if self.acknowledged:
            await interaction.edit_original_response(embed=embed, view=view, attachments=files, poll=poll)
        elif self.in_place:
            await response.edit_message(embed=embed, view=view, attachments=files)
        else:
            await response.send_message(embed=embed, view=view, files=files, poll=poll, ephemeral=self.private)


def _without_poll(card: Card, why: str) -> Card:
    return replace(card, poll=None, lines=(*card.lines, why))
