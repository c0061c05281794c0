"""/odds: the chance that a season ends at a mark."""

from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import structs

from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, HR, Stat
from trueavg.commands.odds.question import Odds
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup import early
from trueavg.lookup.dates import split_off_season
from trueavg.lookup.marks import read_mark
from trueavg.lookup.players import identify
from trueavg.lookup.seasons import season_ahead
from trueavg.lookup.stats import implied_role
from trueavg.model import sides
from trueavg.model.batting_title import Race, race
from trueavg.model.outlook import Outlook
from trueavg.model.player_season import PlayerSeason, with_record
from trueavg.model.playing_time import PlayingTime, playing_time
from trueavg.model.sides import Side


@dataclass(frozen=True)
class OddsAnswer:
    question: Odds
    side: Side
    """In the stat of the mark that leads."""
    time: PlayingTime | int
    """What he has left: a forecast, or at-bats."""
    race: Race | None

    @property
    def mark(self) -> Mark:
        return self.question.lead_for(self.side.stat.role)

    @property
    def finished(self) -> bool:
        return not (self.time if isinstance(self.time, int) else self.time.games_left)

    def in_stat(self, stat: Stat) -> Side:
        return sides.named(self.side.subject, stat) if self.side.subject else self.side

    def _outlook(self, mark: Mark) -> Outlook:
        return Outlook.of(self.in_stat(mark.stat), mark, self.time)

    @cached_property
    def outlook(self) -> Outlook:
        """For the batting title, against the average that usually wins it."""
        usual = self.race and Mark(Kind.RATE, AVG, round(1000 * self.race.winning_average))
        return self._outlook(usual or self.mark)

    @cached_property
    def of_target(self) -> Outlook:
        """The same, unless a total of home runs leads."""
        target = self.question.target_for(self.side.stat.role)
        return self.outlook if target == self.mark else self._outlook(target)

    @cached_property
    def home_runs(self) -> Outlook | None:
        """For a named hitter: against the total asked for, or else the next ten above what we expect."""
        if self.side.subject is None or self.side.stat.role is Role.PITCHER:
            return None
        mark = self.mark
        asked = self.question.home_runs or (mark.size if mark == Mark(Kind.TOTAL, HR, mark.size) else 0)
        outlook = self.outlook if mark == Mark(Kind.TOTAL, HR, asked) else self._outlook(Mark(Kind.TOTAL, HR, asked))
        return replace(outlook, mark=Mark(Kind.TOTAL, HR, asked or 10 * (int(outlook.mean // 10) + 1)))

    def pace(self, outlook: Outlook) -> float | None:
        """Where a total is heading as broadcasts reckon it: by his team's games, if we have them."""
        if not outlook.trials:
            return None
        if isinstance(self.time, int) or not self.time.games_played:
            return outlook.successes * (1 + outlook.remaining / outlook.trials)
        return outlook.successes * (1 + self.time.games_left / self.time.games_played)


async def answer(question: Odds, context: Context) -> OddsAnswer:
    who, year = split_off_season(question.who, question.season)
    asked = None if question.target is None else read_mark(question.target)
    key, implied = (asked.stat.key, asked.role) if asked else (None, None)
    role = implied_role(key, question.role or (Role.HITTER if question.home_runs else implied))
    if side := sides.typed(who, key, role):
        if question.home_runs or (asked and asked.kind is Kind.TITLE):
            raise UserError("A typed line has no home runs in it, and no league. Type a player's name.")
        left = sides.left_of_a_season(side)
        pinned = structs.replace(question, who=side.key, season=None)
        result = OddsAnswer(pinned, side, left if question.remaining is None else question.remaining, None)
    else:
        data, person = await identify(
            context, who, year, role, lambda key: structs.replace(question, who=key, season=year), early.playing_time
        )
        result = await _for_player(question, with_record(data, person, season_ahead(data, person, year)))
    if not result.side.trials + result.outlook.remaining:
        subject = result.side.subject
        advice = (
            f"He had none in {subject.year}." if subject and subject.source.final else "Set remaining to 1 or more."
        )
        raise UserError(f"With no playing time there is nothing to finish at. {advice}")
    return result


async def _for_player(question: Odds, subject: PlayerSeason) -> OddsAnswer:
    mark, source = question.lead_for(subject.role), subject.source
    side, title = sides.named(subject, mark.stat), mark.kind is Kind.TITLE
    forecast = None if source.final or (question.remaining is not None and not title) else await playing_time(subject)
    time = 0 if source.final else forecast if forecast and question.remaining is None else question.remaining or 0
    pinned = structs.replace(question, who=subject.key, season=subject.year, role=subject.role.value)
    result = OddsAnswer(pinned, side, time, race(subject, forecast, question.remaining) if title else None)
    if result.finished and not source.final and source.age and source.age.trouble:
        raise NoData(f"His season is over, but we don't have his final line: {source.age.trouble}", "Try again later.")
    return result
