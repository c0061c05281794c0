"""/player: a player judged by his own record."""

from dataclasses import replace
from datetime import date
from functools import partial

import numpy as np
from msgspec import structs

from trueavg.baseball.box import Column
from trueavg.baseball.extras import Extras
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG
from trueavg.commands.ask.answer import names_a_player
from trueavg.commands.ask.question import Ask
from trueavg.commands.base import Instead
from trueavg.commands.line.question import Line, PitchingLine
from trueavg.commands.player.question import Player, ProspectQuestion
from trueavg.commands.player.result import PlayerAnswer
from trueavg.context import Context
from trueavg.errors import UserError, WhichOne, quoted
from trueavg.lookup import early
from trueavg.lookup.dates import read_day, split_off_season
from trueavg.lookup.players import choose, search
from trueavg.lookup.seasons import season_for_typed_line
from trueavg.lookup.stats import choose_stat, implied_role, stat_for
from trueavg.lookup.teams import find_club
from trueavg.model import sides
from trueavg.model.games import games
from trueavg.model.judgement import judge
from trueavg.model.player_season import PlayerSeason, in_season, with_record
from trueavg.model.sides import Side
from trueavg.model.stretch import latest_games, stretch_since, typed_innings, typed_stretch
from trueavg.model.today import data_with_game
from trueavg.options import Question


async def answer(question: Player, context: Context) -> PlayerAnswer:
    key, (name, year) = choose_stat(context, question.stat), split_off_season(question.name, question.season)
    if side := sides.typed(name, key, implied_role(key, question.role)):
        raise Instead(await _for_a_typed_line(question, side, context))
    streak = sides.typed(question.streak or "")
    key, role = _stat_and_role(question, key, streak)
    year, day = _dated(question.through, year, starts=False)
    year, first = _dated(question.since, year, starts=True)
    through, since = (f"{each:%b} {each.day}" if each else None for each in (day, first))
    asked = structs.replace(question, season=year, stat=key, through=through, since=since)

    game = (await data_with_game(context, find_club(question.live)))[1].game if question.live else None
    his_games = partial(early.games, through=day) if question.wants_games else None
    data, match = await search(context, name, year, role, his_games)
    if not match.exact and role is not Role.PITCHER and question.plain:
        _offer_prospects(data.everyone.history, name, key or AVG.key)
    person, stat = choose(data, match, name, lambda who: structs.replace(asked, name=who)), stat_for(data.role, key)

    def pinned(him: PlayerSeason) -> Player:
        return structs.replace(asked, name=him.key, season=him.year, stat=stat.key, role=data.role.value)

    if question.hits is not None and question.at_bats is not None:
        subject = in_season(data, person, season_for_typed_line(data, person, year))
        return _with_his_line_replaced(pinned(subject), subject, question.hits, question.at_bats)
    if game and game.feeds and game.fixture.game.official_date.year == year and not question.wants_games:
        subject = in_season(data, person, year).during(game)
        source = subject.source.with_newer(data.mlb.age(game.feeds[-1][1]))
    else:
        subject = with_record(data, person, year)
        source = subject.source
    subject.line(stat)  # Refuses a stat that went unrecorded.
    estimates, log, stretch = subject.estimates, None, None
    if question.wants_games:
        log = await games(context.store, subject, day and day.replace(year=subject.year))
        estimates = log.path.take(np.array([log.played]))
        source = replace(source.with_newer(log.age), final=source.final and log.played == len(log.days))
        if first:
            stretch = stretch_since(log, stat, first.replace(year=subject.year))
        elif question.last:
            stretch = latest_games(log, stat, question.last)
    if streak:
        stretch = (typed_innings if stat.per_out else typed_stretch)(subject, int(streak.successes), streak.trials)
    judgement = judge(data.history, estimates, stat)[0]
    return PlayerAnswer(pinned(subject), subject, source, estimates, judgement, log, stretch)


async def _for_a_typed_line(question: Player, side: Side, context: Context) -> Question:
    """It has no record behind it, unless a name stands beside it, as in `Judge 9-for-20`."""
    if question.since or question.streak:
        raise UserError("A stretch needs a season to lie in. Type his name instead of a line.")
    if question == Player(question.name) and await names_a_player(question.name, context):
        return Ask(question.name)
    if side.stat.per_out:
        return PitchingLine(int(side.successes), side.trials, question.remaining)
    return Line(int(side.successes), side.trials, remaining=question.remaining)


def _stat_and_role(question: Player, key: str | None, streak: Side | None) -> tuple[str | None, Role | None]:
    """A typed streak or line decides both."""
    role = implied_role(key, question.role)
    if streak:
        if key not in (None, streak.stat.key):
            raise UserError(f"That streak gives only his {streak.stat.name}. Leave out either the streak or the stat.")
        return streak.stat.key, implied_role(streak.stat.key, role)
    if question.hits is None:
        return key, role
    if key not in (None, AVG.key) or role is Role.PITCHER:
        raise UserError("Typed hits and at-bats give only a batting average. Leave out either the line or the stat.")
    return key, Role.HITTER


def _with_his_line_replaced(question: Player, subject: PlayerSeason, hits: int, at_bats: int) -> PlayerAnswer:
    estimates = subject.estimates.with_lines(np.zeros_like(subject.estimates.season.box), None, np.zeros(1))
    prior = judge(subject.data.history, estimates, AVG)[0]
    box = np.zeros(len(Column), np.int32)  # A typed line may outgrow a season's type.
    box[[Column.H, Column.AB]] = hits, at_bats
    judgement = replace(prior, box=box, successes=hits, trials=at_bats, believed=prior.expected.updated(hits, at_bats))
    source = replace(subject.source, final=False, age=None)
    return PlayerAnswer(question, subject, source, estimates, judgement, None, None)


def _offer_prospects(history: History, name: str, key: str) -> None:
    """By his whole name, and only when that is no major leaguer's."""
    extras = history.extras or Extras()
    found = [who for who in extras.named(name) if extras.latest_minor_line(who.mlb_id, history.last_year + 1)]
    if len(found) == 1:
        raise Instead(ProspectQuestion(found[0].mlb_id, key))
    if found:
        choices = [(f"{who.name} (born {who.born or 'unknown'})", ProspectQuestion(who.mlb_id, key)) for who in found]
        raise WhichOne(f"{quoted(name)} fits more than one minor leaguer. Who do you mean?", choices)


def _dated(text: str | None, year: int | None, starts: bool) -> tuple[int | None, date | None]:
    """The season, which a date may give, and the day."""
    if text is None:
        return year, None
    written, day = read_day(text, starts)
    if written is not None and year not in (None, written):
        raise UserError(f"That date is in {written}, but the season is {year}. Change one, or leave the season out.")
    return written or year, day
