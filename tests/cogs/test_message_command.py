import logging

from cogs.replies import sender
from tests.cogs.conftest import Seen


async def about(fan, rival, text):
    message = await rival.actor.send(rival.channel, text)
    return message, Seen(await fan.actor.context_menu(fan.channel, "Is this for real?", message))


async def test_it_is_private_links_to_the_message_and_can_be_shared(fan, rival):
    message, seen = await about(fan, rival, "@everyone no way Judge keeps this up lol")
    assert seen.private and "Read as “/player name:Aaron Judge" in seen.text and "everyone" not in seen.text
    shared = await fan.click(seen, "Share")
    assert not shared.private and all(f"/{message.id})" in each.text for each in (seen, shared))


async def test_no_question(fan, rival):
    _, seen = await about(fan, rival, "anyone going Friday?")
    assert seen.private and "couldn't find a question" in seen.text


async def test_the_text_is_never_logged(fan, rival, caplog, monkeypatch):
    def fail(chart):
        raise ValueError

    monkeypatch.setattr(sender.pictures, "png", fail)
    monkeypatch.setattr(sender.log, "exception", sender.log.warning)
    with caplog.at_level(logging.INFO):
        await about(fan, rival, "my secret is that Judge is legit")
    assert "The picture for" in caplog.text and "secret" not in caplog.text


async def test_help_is_short_and_clickable(fan):
    seen = await fan.ask("help")
    assert len(seen.text.splitlines()) <= 12 and seen.text.index("</ask:") < seen.text.index("</trueavg:")
    assert "</split:" in (await fan.pick(seen, "/split")).text
