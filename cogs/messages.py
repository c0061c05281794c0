"""A card as Discord's embed, buttons and file."""

import io

import discord

from cogs.clicks import Click
from trueavg.render.card import Card, Item

COLOUR = 0xFCB838
PICTURE = "trueavg.png"


def escape(text: str) -> str:
    """discord.py's escapes leave <#channel>, <t:time> and <:emoji:> alone."""
    return discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False)).replace("<", r"\<")


def embed(card: Card, with_picture: bool) -> discord.Embed:
    lines = [
        f"**{escape(line.head)}** {escape(line.text)}" if isinstance(line, Item) else escape(line)
        for line in card.lines
    ]
    result = discord.Embed(title=escape(card.title), description="\n".join(lines), colour=COLOUR)
    if card.footer:
        result.set_footer(text=card.footer)  # Discord shows a footer as plain text.
    if with_picture:
        result.set_image(url=f"attachment://{PICTURE}")
    return result


def files(card: Card, png: bytes | None) -> list[discord.File]:
    return [discord.File(io.BytesIO(png), PICTURE, description=card.chart.alt[:1024])] if png and card.chart else []


def view(card: Card, private: bool) -> discord.ui.View:
    result = discord.ui.View(timeout=None)
    for link in card.buttons:
        result.add_item(discord.ui.Button(label=link.label, custom_id=Click("me", link.page, link.question).custom_id))
    if private and card.question:
        share = Click("all", "main", card.question).custom_id
        result.add_item(discord.ui.Button(label="Share", custom_id=share, style=discord.ButtonStyle.primary))
    # discord.py remembers a live view for each message sent. The Buttons cog handles every click instead.
    result.stop()
    return result
