"""The words for /live. It never shows a score."""

from zoneinfo import ZoneInfo

from trueavg.baseball.stats import AVG
from trueavg.commands.live.answer import Batter, LiveAnswer
from trueavg.commands.player.question import player_menu
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json
from trueavg.render.lists import rows_chart
from trueavg.render.phrases import stat_line
from trueavg.sources.mlb.game_day import GameDay
from trueavg.sources.mlb.schedule import State

_STOPPED = {State.FINAL: "is over", State.SUSPENDED: "is suspended", State.POSTPONED: "is postponed"}


def main(answer: LiveAnswer) -> Card:
    game, source = answer.game, answer.source
    playing = game is not None and game.state is State.PLAYING and answer.from_game
    roles = (
        ("At bat", "On deck", "In the hole")
        if game and game.due_up[0] and game.delay is None
        else ("Due up", "Then", "Then")
    )
    lines: list[str | Item] = [*_opening(answer, playing)]
    for role, batter in zip(roles, answer.batters, strict=False):
        name = batter.judgement.who.name
        if source.upcoming:
            lines.append(Item(name, n.average(batter.judgement.believed.mean)))
            continue
        lines.append(Item(f"{role}: {name}" if playing else name, _batter(batter, game, source.final), "\n"))
    if game and game.postseason and answer.from_game:
        lines.append("Playoff at-bats don't count towards the season or move the estimate.")
    players = [batter.judgement for batter in answer.batters]
    return Card(
        _title(answer),
        tuple(lines),
        phrases.footer(source),
        rows_chart(answer.club.nickname, players, source.final),
        question=answer.question,
        players=player_menu(players, answer.club.abbreviation if answer.from_game else None),
        refresh=True,
    )


def _title(answer: LiveAnswer) -> str:
    game, team = answer.game, answer.club.nickname
    if game is None:
        if answer.trouble and answer.in_season:
            return f"We can't see the {team} game right now"
        if answer.opening_day and not answer.next_day:
            return f"{team}: Opening Day is {n.day(answer.opening_day)}, {answer.opening_day.year}"
        if answer.spring:
            return f"It's spring training for the {team}, which doesn't count"
        return (
            f"The {team} have no game today"
            if answer.in_season or answer.next_day
            else f"It's the off-season for the {team}"
        )
    other = f" {'vs.' if game.fixture.home else 'at'} {game.opponent.nickname}" if game.opponent else ""
    which = f"game {game.number}" if game.number else "the game"
    delayed = None if game.delay is None else f"delayed ({game.delay})" if game.delay else "delayed"
    if game.state is State.PLAYING:
        number, half = game.linescore.current_inning, "top" if game.linescore.is_top_inning else "bottom"
        inning = f"{half} of the {n.ordinal(number)}" if number else "under way"
        if delayed:
            inning = f"{delayed} in the {inning}" if number else delayed
        return f"{team}{other}: {f'{which}, ' * bool(game.number)}{inning}"
    if game.state is State.UPCOMING and delayed:
        return f"{team}{other}: the start of {which} is {delayed}"
    if game.state is State.UPCOMING:
        start = game.fixture.game.game_date.astimezone(ZoneInfo("America/New_York"))
        when = (
            "later today" if game.fixture.game.status.start_time_tbd else f"at {start.hour % 12 or 12}:{start:%M %p} ET"
        )
        return f"{team}{other}: {which} {'resumes' if game.fixture.resumed else 'starts'} {when}"
    return f"{team}{other}: {which} {_STOPPED.get(game.state, 'is cancelled')}"


def _opening(answer: LiveAnswer, playing: bool) -> list[str]:
    said_below = any(f"{answer.trouble}" in caveat for caveat in phrases.caveats(answer.source))
    game, parts = answer.game, [f"{answer.trouble}."] if answer.trouble and not said_below else []
    if answer.next_day and (game is None or game.state not in (State.PLAYING, State.UPCOMING)):
        parts.append(f"Next game: {answer.next_day:%A}, {n.day(answer.next_day)}.")
    if answer.source.upcoming and not answer.opening_day:
        parts.append("We don't have the date of Opening Day.")
    if answer.batters and not answer.from_game:
        parts.append(f"Their best true averages {'for' if answer.source.upcoming else 'in'} {answer.source.year}:")
    elif answer.batters and not playing:
        parts.append("The top of the order:" if game and game.lineup else "Who had the most hits:")
    return [" ".join(parts)] if parts else []


def _batter(batter: Batter, game: GameDay | None, final: bool) -> str:
    j, parts = batter.judgement, []
    if batter.today is not None:
        when = "this game" if game and game.fixture.resumed else "today"
        parts.append(f"{n.line(*batter.today)} {when}")
    if batter.playoffs:
        parts.append(f"{n.line(*batter.playoffs)} in the playoffs")
    season = f"in {j.year}" if final else "this season"
    parts.append(f"{stat_line(AVG, j.hits, j.at_bats)} {season}" if j.at_bats else f"no at-bats {season}")
    moved = ""
    if batter.moved is not None:
        moved = f" ({phrases.change(AVG, batter.moved)} today)" if n.points(abs(batter.moved)) else ""
    return f"{n.capital(', '.join(parts))}. True {n.average(j.believed.mean)}{moved}."


def json(answer: LiveAnswer) -> Json:
    def line(pair: tuple[int, int] | None) -> Json | None:
        return None if pair is None else {"hits": pair[0], "at_bats": pair[1]}

    game = answer.game
    return {
        "team": answer.club.abbreviation,
        "state": game.state.name.lower() if game else "unknown" if answer.trouble else "no_game",
        "summary": _title(answer),
        "batting": bool(game and game.due_up[0]),
        "delayed": bool(game and game.delay is not None),
        "opening_day": answer.opening_day and answer.opening_day.isoformat(),
        "trouble": answer.trouble,
        "players": [
            phrases.judgement_json(batter.judgement, answer.source)
            | {"today": line(batter.today), "moved": batter.moved, "playoffs": line(batter.playoffs)}
            for batter in answer.batters
        ],
    }
