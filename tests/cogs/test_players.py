from datetime import date

from tests.fakes.small_league import YANKEES, named


async def test_autocomplete_value_is_the_player(fan):
    choices = await fan.actor.autocomplete(fan.channel, "player", "name", "jeremy pe")
    assert choices[0]["name"].startswith("Jeremy Peña (HOU, 2022–")
    seen = await fan.ask("player", name=choices[0]["value"], season=2025, stat="obp")
    assert "Jeremy Peña: .363 in 2025" in seen.text and "Peña" in seen.pictures[0].description
    assert "Before the season:" in (await fan.click(seen, "Show the math")).text


async def test_a_tie_is_offered_in_private_and_answered_as_asked(fan):
    asked = await fan.ask("player", name="Max Muncy", season=2025)
    assert asked.private and "Who do you mean?" in asked.text
    for team in ("ATH", "LAD"):
        seen = await fan.pick(asked, team)
        assert not seen.private and f", {team}." in (await fan.click(seen, "Why")).text
    assert (await fan.pick(await fan.ask("player", name="Max Muncy", season=2025, private=True), "ATH")).private


async def test_two_ties_in_one_comparison(fan):
    first = await fan.ask("compare", first="Max Muncy", second="max muncy", season=2025)
    seen = await fan.pick(await fan.pick(first, "LAD"), "ATH")
    assert "Max Muncy (LAD)" in seen.text and "Max Muncy (ATH)" in seen.text


async def test_hots_menu_opens_a_player_and_his_games(fan, rival):
    seen = await rival.pick(await fan.ask("hot"), "Hot Rookie")
    assert seen.private and "60-for-120" in seen.text
    assert "game by game" in (await rival.click(seen, "Game by game")).pictures[0].description
    assert "at a .500 pace" in (await rival.click(seen, "Why")).text


async def test_only_its_owner_refreshes_a_live_message(fan, rival, mlb, channel):
    game = mlb.schedule(mlb.today, code="I", lineup=[player for player in mlb.players if player.team == YANKEES][:9])
    seen = await fan.ask("live")
    game.up, mlb.seconds = 1, mlb.seconds + 11

    def shown():
        return channel.history(viewer=fan.actor)[-1].embeds[0].description

    copy = await rival.click(seen, "Refresh")
    assert copy.private and "At bat: Hot Rookie" in copy.text and "At bat: Aaron Judge" in shown()
    await fan.click(seen, "Refresh")
    assert "At bat: Hot Rookie" in shown() and len(channel.history(viewer=fan.actor)) == 1


async def test_debate_opens_a_poll_and_hides_the_odds(fan, rival, simcord_env, new_bot):
    seen = await fan.ask("debate", who="judge", target="300")
    assert seen.message.message.poll.question == "Does Aaron Judge hit .300 or better from here?"
    assert not seen.pictures and "%" not in seen.text
    await simcord_env.restart_bot(new_bot())
    revealed = await rival.click(seen, "Reveal")
    assert revealed.private and revealed.pictures and "% chance" in revealed.text
    assert "Too soon" in (await rival.click(seen, "Settle it")).text


async def test_a_private_debate_opens_its_poll_when_shared(fan):
    seen = await fan.ask("debate", who="12/30", private=True)
    assert seen.message.message.poll is None and "Settle it" not in seen.buttons
    assert (await fan.click(seen, "Share")).message.message.poll


async def test_autocomplete_for_lines_and_teams(fan):
    assert (await fan.actor.autocomplete(fan.channel, "odds", "who", ".400 in 30"))[0]["name"] == "12-for-30"
    assert len(await fan.actor.autocomplete(fan.channel, "live", "team", "sox")) == 2


async def test_settle_it_shows_the_vote_and_who_was_right(fan, rival, mlb):
    seen = await fan.ask("debate", who="judge", target=".400")
    for voter in (fan, rival):
        await voter.actor.vote(seen.message, answer=1)
    named(mlb, "Aaron Judge").play(date(2027, 5, 2), 3, 7)
    mlb.today = date(2027, 5, 3)
    early = await rival.click(seen, "Settle it")
    assert early.text.startswith("Too soon: Aaron Judge is 3-for-7") and "ight" not in early.text
    named(mlb, "Aaron Judge").play(date(2027, 6, 2), 150, 300)
    mlb.today = date(2027, 11, 1)
    settled = await rival.click(seen, "Settle it")
    assert "2 for Yes, 0 for No" in settled.text and "the server, not the bot" in settled.text and settled.pictures
    assert (await rival.click(settled, "Share")).text == settled.text
