"""A card as Discord's embed, buttons and file."""

import io
from collections.abc import Mapping, Sequence
from datetime import timedelta

import discord

from cogs.replies.clicks import Audience, custom_id, encode
from trueavg.render.card import Card, Link, Poll, Text

COLOUR = 0xFCB838
PICTURE = "trueavg.png"
MAX_ALT = 1024
"""A file's limit. An embed's image may have 4,096 characters, but both get the same words."""
POLL_LENGTH = timedelta(days=1)

Button = discord.ui.Button[discord.ui.View]
Control = discord.ui.Item[discord.ui.View]


def escape(text: str) -> str:
    """discord.py's escapes leave <#channel>, <t:time> and <:emoji:> alone."""
    return discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False)).replace("<", r"\<")


def _markdown(line: Text, mentions: Mapping[str, str]) -> str:
    if isinstance(line, str):
        return escape(line)
    time = f" {discord.utils.format_dt(line.time, 't')}" if line.time else ""
    head = (line.command and mentions.get(line.head)) or f"**{escape(line.head)}**"
    return f"{head}{line.gap}{escape(line.text)}{time}"


def embed(card: Card, with_picture: bool, mentions: Mapping[str, str]) -> discord.Embed:
    """`mentions` makes a command such as `/ask` clickable."""
    lines = [_markdown(line, mentions) for line in card.lines] + [f"[Go to the message]({card.link})"] * bool(card.link)
    result = discord.Embed(title=escape(card.title), description="\n".join(lines), colour=COLOUR, url=card.link)
    if card.footer:
        result.set_footer(text=card.footer)  # Discord shows a footer as plain text.
    if with_picture and card.chart:
        image = {"url": f"attachment://{PICTURE}", "description": card.chart.alt[:MAX_ALT]}
        return discord.Embed.from_dict({**result.to_dict(), "image": image})  # `set_image` takes no alt text.
    return result


def files(card: Card, png: bytes | None) -> list[discord.File]:
    return [discord.File(io.BytesIO(png), PICTURE, description=card.chart.alt[:MAX_ALT])] if png and card.chart else []


def poll(wanted: Poll) -> discord.Poll:
    result = discord.Poll(wanted.question, POLL_LENGTH)
    for answer in wanted.answers:
        result.add_answer(text=answer)
    return result


def view(card: Card, shareable: bool, owner: int) -> discord.ui.View:
    buttons = [Button(label=link.label, custom_id=custom_id("me", link.page, link.question)) for link in card.buttons]
    if card.refresh:
        buttons.append(Button(label="Refresh", custom_id=custom_id(owner, "main", card.question)))
    if shareable and card.question:
        share = custom_id("all", "main", card.question)
        buttons.append(Button(label="Share", custom_id=share, style=discord.ButtonStyle.primary))
    return _view([*buttons, *_menu("Open one", card.menu, "me")])


def choices(links: Sequence[Link], private: bool) -> discord.ui.View:
    return _view(_menu("Choose one", links, "me" if private else "all"))


def _menu(prompt: str, links: Sequence[Link], audience: Audience) -> list[Control]:
    options = [discord.SelectOption(label=link.label[:100], value=encode(link.question)) for link in links[:25]]
    return (
        [discord.ui.Select(placeholder=prompt, options=options, custom_id=custom_id(audience, "main"))] if links else []
    )


def _view(items: Sequence[Control]) -> discord.ui.View:
    result = discord.ui.View(timeout=None)
    for item in items:
        result.add_item(item)
    # discord.py remembers a live view for each message sent. The Buttons cog handles every click instead.
    result.stop()
    return result
