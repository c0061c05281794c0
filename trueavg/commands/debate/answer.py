"""/debate: opening an argument.

A rate is argued over the at-bats from here on, and a total over the whole season.
"""

import asyncio
import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

import numpy as np
from msgspec import structs

from trueavg.baseball.box import NO_LINE, Box, Column, plate_appearances
from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.season import SEASON_GAMES
from trueavg.baseball.stats import WINS
from trueavg.commands.debate.question import Debate, Reveal, Settle
from trueavg.commands.debate.state import MOST_LAG, our_call, to_digits
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup import early
from trueavg.lookup.marks import read_mark
from trueavg.lookup.players import IsATeam, identify
from trueavg.lookup.seasons import require_line, require_record, require_season
from trueavg.lookup.stats import implied_role, stat_for
from trueavg.model import sides
from trueavg.model.outlook import Outlook
from trueavg.model.player_season import PlayerSeason, in_season
from trueavg.model.playing_time import PlayingTime, game_log, playing_time
from trueavg.model.team_season import find_team
from trueavg.sources.dataset import Dataset
from trueavg.sources.mlb.client import start
from trueavg.sources.mlb.game_day import team_week
from trueavg.sources.mlb.schedule import State
from trueavg.sources.provenance import Provenance

_FEWEST_TYPED_AHEAD = 100


@dataclass(frozen=True)
class Opening:
    name: str | None
    """None for a typed line."""
    successes: float
    trials: int
    outlook: Outlook
    source: Provenance | None
    reveal: Reveal
    settle: Settle | None

    @classmethod
    def of(
        cls,
        key: str,
        name: str | None,
        line: tuple[float, int],
        outlook: Outlook,
        source: Provenance | None,
        began: date,
        that_day: str = "",
    ) -> Self:
        call = our_call(key, source.year if source else began.year, began, outlook)
        settle = Settle(key, source.year, began, call.mark, call.chance, that_day) if source else None
        return cls(name, *line, outlook, source, call, settle)


async def begin(question: Debate, context: Context) -> Opening:
    context, asked = context.strictly(), None if question.target is None else read_mark(question.target)
    if asked and asked.kind is Kind.TITLE:
        raise UserError("A debate needs a rate or a total, like .300 or 40 HR. For the batting title, try /odds.")
    try:
        return await (
            _about_a_team if (asked.stat is WINS if asked else _is_record(question.who)) else _about_a_player
        )(question, asked, context)
    except IsATeam:
        return await _about_a_team(question, asked, context)


def _is_record(text: str) -> bool:
    """`12-3` can't be hits and at-bats."""
    found = re.fullmatch(r"\s*([0-9]{1,3}) ?[-–] ?([0-9]{1,3})\s*", text)
    return bool(found and int(found[1]) > int(found[2]))


async def _about_a_player(question: Debate, asked: Mark | None, context: Context) -> Opening:
    key, began, that_day = asked.stat.key if asked else None, context.mlb.today, ""
    role = implied_role(key, question.role or (asked.role if asked else None))
    time: PlayingTime | int
    if side := sides.typed(question.who, key, role):
        time = sides.left_of_a_season(side, _FEWEST_TYPED_AHEAD)
    else:
        await start(context.mlb.ahead.this_week())
        data, person = await identify(
            context, question.who, None, role, lambda who: structs.replace(question, who=who), early.to_the_minute
        )
        subject = _from_here(data, person)
        (subject, began, that_day), time = await asyncio.gather(_to_the_minute(subject), playing_time(subject))
        side = sides.named(subject, stat_for(subject.role, key))

    stat, him = side.stat, side.subject
    mark = asked.for_role(stat.role) if asked else Mark(Kind.RATE, stat, round(1000 * side.belief.mean))
    outlook = Outlook.of(side if mark.kind is Kind.TOTAL else replace(side, successes=0, trials=0), mark, time)
    _require_open(him.name if him else "He", outlook)
    if not asked:
        outlook = _fair_fight(outlook, 250 if stat.per_out else 10)
    name, source = (him.name, him.source) if him else (None, None)
    return Opening.of(side.key, name, (side.successes, side.trials), outlook, source, began, that_day)


async def _about_a_team(question: Debate, asked: Mark | None, context: Context) -> Opening:
    """`110` was read as an average, which for a team can only be wins."""
    if asked and asked.stat is not WINS and not (asked.stat.talent_noun and asked.size <= SEASON_GAMES):
        raise UserError("A debate about a team is over its wins. Type a target like 90 wins.")
    season = await find_team(context, question.who, None, True, lambda key: structs.replace(question, who=key))
    if season.source and (season.source.wanted or 0) > season.source.year:
        raise NoData(f"A debate needs this season's record, but {season.source.reason}", "Try again later.")
    outlook = season.outlook(asked.size if asked else season.wins + 1)
    name = season.estimate.team.name if season.estimate else None
    _require_open(name or season.key, outlook)
    if not asked:
        outlook = _fair_fight(replace(outlook, mark=replace(outlook.mark, size=round(outlook.mean))), 1)
    return Opening.of(season.key, name, (outlook.successes, outlook.trials), outlook, season.source, context.mlb.today)


def _require_open(name: str, outlook: Outlook) -> None:
    if not outlook.remaining:
        raise UserError(
            f"{name}: there is nothing left of this season to argue over. Pick someone who is still playing."
        )
    if outlook.mark.kind is Kind.TOTAL and outlook.cut <= 0:
        raise UserError(f"{name}: already there, with {outlook.successes:.0f}. Type a higher total.")


def _fair_fight(outlook: Outlook, step: int) -> Outlook:
    """Against the multiple of `step` near its mark that is closest to even odds."""
    near = outlook.mark.size
    sizes = [size for size in range(step * (near // step - 3), near + 3 * step + 1, step) if size > 0]
    fights = [replace(outlook, mark=replace(outlook.mark, size=size)) for size in sizes]
    return min(fights, key=lambda fight: (abs(fight.chance - 0.5), abs(fight.mark.size - near)))


def _from_here(data: Dataset, person: int) -> PlayerSeason:
    """The season under way, or in winter the next one."""
    history, year = data.history, data.upcoming or data.mlb.today.year
    require_record(history, person)
    if not history.careers.active[person]:
        name, last = history.people.name(person), history.careers.last_year[person]
        raise UserError(f"{name} last played in {last}, so there is nothing left to settle. Pick a current player.")
    require_season(data, year, "Type his line instead, like 12-for-30.")
    require_line(data, person, year)
    return in_season(data, person, year)


async def _to_the_minute(subject: PlayerSeason) -> tuple[PlayerSeason, date, str]:
    """Him as of now, the day of his team's game, and his box score on that day so far.

    These go into the buttons for good, so every at-bat already taken must be in them.
    """
    mlb, trouble = subject.data.mlb, subject.source.age and subject.source.age.trouble
    day = mlb.today
    box: Box = np.array(NO_LINE, np.int16)
    if not trouble and subject.team_id and subject.year in subject.data.history.seasons:
        week, log = await asyncio.gather(team_week(mlb, subject.team_id), game_log(subject))
        trouble, listed = week.doubt, subject.estimates.season.box[0]
        if (game := week.game) and not game.postseason:
            subject = subject.during(game)
            if not game.fixture.resumed:  # A resumed game is logged under the day on which it began.
                day, box = game.fixture.day, game.today(subject.mlb_id or 0, subject.role)
                if not box.any() and game.state is not State.UPCOMING:  # The feed's totals may know better.
                    box = subject.estimates.season.box[0] - listed
        if log:
            box = max(box, log.between(day), key=lambda line: int(plate_appearances(line)))
            if log.totals()[-1, Column.AB] > subject.hits_and_at_bats[1] + MOST_LAG[subject.role]:
                trouble = "MLB's stats lack some of his games"
    if trouble:
        raise NoData(f"A debate needs his line as of now, but {trouble}", "Try later, or type it, like 12-for-30.")
    return subject, day, to_digits(box)
