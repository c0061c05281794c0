import pytest

from trueavg.registry import COMMANDS


async def test_reply_has_words_picture_and_buttons(fan):
    seen = await fan.ask("trueavg", hits=10, at_bats=20)
    assert seen.text.startswith("10-for-20 (.500) points to a .273 hitter") and not seen.private
    assert ".273" in seen.pictures[0].description
    assert "Show the math" in seen.buttons and "Share" not in seen.buttons


async def test_math_survives_a_restart(fan, simcord_env, new_bot):
    seen = await fan.ask("trueavg", hits=10, at_bats=20)
    await simcord_env.restart_bot(new_bot())
    math = await fan.click(seen, "Show the math")
    assert math.private
    for figure in ("Beta(60, 160)", "1.8%", ".292", ".262"):
        assert figure in math.text


async def test_other_model_leaves_the_original_alone(fan, rival, channel):
    seen = await fan.ask("trueavg", hits=9, at_bats=20, remaining=330)
    other = await rival.click(seen, "Normal model")
    assert other.private and ".263 hitter" in other.text and ".274" in other.text
    assert ".268 hitter" in channel.history(viewer=fan.actor)[-1].embeds[0].title


async def test_a_private_reply_can_be_shared(fan):
    seen = await fan.ask("trueavg", hits=10, at_bats=20, prior_avg="0,270", private=True)
    shared = await fan.click(seen, "Share")
    assert seen.private and not shared.private
    assert shared.text == seen.text and shared.pictures and ".291 hitter" in shared.text


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        ({"hits": 50, "at_bats": 20}, "20-for-50"),
        ({"hits": -1, "at_bats": 2**53 - 1}, "between 0 and 100,000"),
        ({"hits": 1, "at_bats": 2, "prior_avg": "@everyone **a** <#1>"}, "@\u200beveryone \\*\\*a\\*\\* \\<#1>"),
    ],
)
async def test_errors_are_private(fan, options, advice):
    seen = await fan.ask("trueavg", **options)
    assert seen.private and advice in seen.text


async def test_help_covers_every_command(fan):
    offered = {entry["label"].partition(":")[0] for entry in (await fan.ask("help")).items[0]["options"]}
    assert offered == {f"/{command.name}" for command in COMMANDS} - {"/help"}
