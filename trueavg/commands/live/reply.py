"""The words for /live. It never shows a score."""

from dataclasses import replace
from zoneinfo import ZoneInfo

from trueavg.baseball.box import Box, Column, hits_and_at_bats
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG
from trueavg.commands.live.answer import Duel, LiveAnswer
from trueavg.commands.live.days import Showing
from trueavg.commands.matchup.question import Matchup
from trueavg.commands.player.question import Player, player_menu
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Chart
from trueavg.render.lists import rows_chart
from trueavg.render.matchup import NAMES, chances, chances_chart, meeting_json, record_line, write
from trueavg.render.phrases import writer
from trueavg.sources.mlb.schedule import State

_STOPPED = {State.FINAL: "is over", State.SUSPENDED: "is suspended", State.POSTPONED: "is postponed"}


def main(answer: LiveAnswer) -> Card:
    game, source, duel = answer.game, answer.source, answer.duel
    playing = game is not None and game.state is State.PLAYING and answer.from_game
    batting = game and game.due_up[0] and game.delay is None
    roles = ("At bat", "On deck", "In the hole") if batting else ("Due up", "Then", "Then")
    lines: list[Text] = [*_duel(duel, answer)] if duel else []
    if game and game.state is State.UPCOMING and not game.fixture.game.status.start_time_tbd and game.delay is None:
        lines.append(Item("First pitch,", "your time:", time=game.fixture.game.game_date))
    job = "Pitching" if duel else "Probable" if game and game.state is State.UPCOMING else "Started"
    lines += [Item(f"{job}: {arm.judgement.who.name}", _day(arm, answer), "\n") for arm in answer.pitchers]
    lines += _opening(answer, playing)
    for role, batter in zip(roles, answer.batters, strict=False):
        name = batter.judgement.who.name
        if source.upcoming:
            lines.append(Item(name, n.average(batter.judgement.believed.mean)))
        elif not duel or batter is not duel.batter:
            lines.append(Item(f"{role}: {name}" if playing else name, _day(batter, answer, bool(duel)), "\n"))
    if game and game.postseason and answer.from_game:
        lines.append("The playoffs don't count towards the season or move the estimate.")
    club = answer.club.abbreviation if answer.from_game else None
    return Card(
        _title(answer),
        tuple(lines),
        phrases.footer(source),
        _chart(answer),
        _buttons(duel, answer.club.abbreviation),
        answer.question,
        player_menu([each.judgement for each in (*answer.batters, *answer.pitchers)], club),
        refresh=True,
    )


def _duel(duel: Duel, answer: LiveAnswer) -> list[Text]:
    now, meeting = duel.at_bat, duel.meeting
    taken = [name for name, on in zip(("first", "second", "third"), now.bases, strict=True) if on]
    runners = {0: "bases empty", 3: "bases loaded"}.get(len(taken))
    runners = runners or f"runner{'s' * (len(taken) > 1)} on {' and '.join(taken)}"
    head = "Next up" if answer.game and answer.game.linescore.outs >= 3 else "At bat"
    lines: list[Text] = [Item(f"{head}: {duel.names[0]}", f"vs. {duel.names[1]}, {now.outs or 'no'} out, {runners}.")]
    if meeting:
        lines.append(" · ".join(f"{NAMES[name]} {write(ours)}" for name, (ours, _) in chances(meeting).items()))
        lines += record_line(meeting)
    else:
        lines.append("We have no record to judge this pair by just now.")
    return lines + ([Item("Batting:", _day(duel.batter, answer))] if duel.batter else [])


def _buttons(duel: Duel | None, club: str) -> tuple[Link, ...]:
    if not (duel and duel.meeting):
        return ()
    batter, pitcher = pair = duel.meeting.batter, duel.meeting.pitcher
    players = (Link(him.name[:80], Player(him.key, him.year, live=club, role=him.role.value)) for him in pair)
    return *players, Link("Matchup", Matchup(batter.key, pitcher.key, batter.year))


def _chart(answer: LiveAnswer) -> Chart | None:
    """The at-bat, or else today's lines, or with no play today the season's."""
    if answer.duel and answer.duel.meeting:
        return chances_chart(answer.duel.meeting, "in this at-bat")
    chart = rows_chart(answer.club.nickname, [batter.judgement for batter in answer.batters], answer.source.final)
    days = [batter.today for batter in answer.batters if batter.today is not None]
    if chart is None or len(days) < len(chart.rows):
        return chart
    rows = (
        replace(row, observed=AVG.of_line(*hits_and_at_bats(day))) for row, day in zip(chart.rows, days, strict=True)
    )
    return replace(chart, rows=tuple(rows), observed_label="Today")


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
        half = {"top": "middle", "bottom": "end"}[half] if game.linescore.outs >= 3 else half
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


def _box_line(box: Box, role: Role) -> str:
    """`3-for-3, 3 HR`, or `5.1 IP, 2 ER, 7 K`."""
    if role is Role.PITCHER:
        start, extras = f"{n.innings(box[Column.OUTS])} IP, {box[Column.ER]} ER", {Column.SO: "K", Column.BB: "BB"}
    else:
        start, extras = n.line(*hits_and_at_bats(box)), {Column.HR: "HR", Column.BB: "BB", Column.HBP: "HBP"}
    more = [f"{box[column]} {name}" for column, name in extras.items() if box[column]]
    return ", ".join(more if more and start == "0-for-0" else [start, *more])


def _day(him: Showing, answer: LiveAnswer, brief: bool = False) -> str:
    j, game, parts = him.judgement, answer.game, []
    if him.today is not None:
        parts.append(f"{_box_line(him.today, j.stat.role)} {'this game' if game and game.fixture.resumed else 'today'}")
    if him.playoffs:
        parts.append(f"{n.line(*him.playoffs)} in the playoffs")
    season = f"in {j.year}" if answer.source.final else "this season"
    if not brief:
        line = phrases.brief_line(j.stat, j.successes, j.trials) if j.trials else f"no {n.plural(j.stat.unit)}"
        parts.append(f"{line} {season}")
    shown = him.moved is not None and 2 * n.points(abs(him.moved)) >= j.stat.grain
    moved = f" ({phrases.change(j.stat, him.moved or 0)} today)" * shown
    true = f"True {writer(j.stat)(j.believed.mean)}{' ERA' * j.stat.per_out}{moved}."
    return f"{n.capital(', '.join(parts))}. {true}" if parts else true


def json(answer: LiveAnswer) -> Json:
    def line(pair: tuple[int, int] | None) -> Json | None:
        return None if pair is None else {"hits": pair[0], "at_bats": pair[1]}

    def player(him: Showing) -> Json:
        today = None if him.today is None else line(hits_and_at_bats(him.today))
        if today and him.today is not None and him.judgement.stat.per_out:
            today |= phrases.pitching_json(him.today)
        day = {"today": today, "moved": him.moved, "playoffs": line(him.playoffs)}
        return phrases.judgement_json(him.judgement, answer.source) | day

    at_bat = None
    if duel := answer.duel:
        at_bat = {
            "batter": duel.names[0],
            "pitcher": duel.names[1],
            "outs": duel.at_bat.outs,
            "bases": duel.at_bat.bases,
        }
        at_bat |= meeting_json(duel.meeting) if duel.meeting else {}
    game = answer.game
    return {
        "team": answer.club.abbreviation,
        "state": game.state.name.lower() if game else "unknown" if answer.trouble else "no_game",
        "summary": _title(answer),
        "batting": bool(game and game.due_up[0]),
        "delayed": bool(game and game.delay is not None),
        "opening_day": answer.opening_day and answer.opening_day.isoformat(),
        "trouble": answer.trouble,
        "at_bat": at_bat,
        "players": list(map(player, answer.batters)),
        "pitchers": list(map(player, answer.pitchers)),
    }
