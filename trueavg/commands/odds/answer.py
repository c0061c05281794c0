"""/odds: the chance that a season ends at a mark."""

from dataclasses import dataclass

from msgspec import structs

from stats.counts import Counts
from stats.forecast import Finish
from trueavg.baseball.stats import AVG, HR
from trueavg.commands.odds.question import Odds
from trueavg.context import Context
from trueavg.errors import NoData, UserError
from trueavg.lookup.players import identify
from trueavg.model import hitters
from trueavg.model.hitters import SEASON_AT_BATS, Hitter
from trueavg.model.player_season import PlayerSeason, with_record
from trueavg.model.playing_time import PlayingTime, playing_time


@dataclass(frozen=True)
class HomeRuns:
    so_far: int
    pace: float | None
    expected: float
    low: int
    high: int
    target: int
    chance: float
    future: Counts


@dataclass(frozen=True)
class OddsAnswer:
    question: Odds
    hitter: Hitter
    target: int
    """In thousandths."""
    finish: Finish
    time: PlayingTime | None
    """Where the remaining at-bats came from, if we estimated them."""
    home_runs: HomeRuns | None

    @property
    def chance(self) -> float:
        return self.finish.chance_of(self.target)

    @property
    def needed(self) -> int:
        return max(self.finish.needed(self.target), 0)


async def answer(question: Odds, context: Context) -> OddsAnswer:
    remaining, time, subject = question.remaining, None, None
    if hitter := hitters.typed(question.who):
        if question.home_runs is not None:
            raise UserError("A typed line has no home runs in it. Type a player's name to get home-run odds.")
        remaining = max(SEASON_AT_BATS - hitter.trials, 0) if remaining is None else remaining
    else:
        data, person = await identify(
            context, question.who, question.season, lambda key: structs.replace(question, who=key)
        )
        subject = with_record(data, person, question.season)
        hitter = hitters.named(subject)
        if subject.source.final:
            remaining = 0
        elif remaining is None:
            time = await playing_time(subject)
            remaining = time.at_bats
        if not remaining and not subject.source.final and (age := subject.source.age) and age.trouble:
            raise NoData(f"His season is over, but I don't have his final line: {age.trouble}", "Try again later.")
    if not remaining + hitter.trials:
        advice = (
            f"He had none in {subject.year}." if subject and subject.source.final else "Set remaining to 1 or more."
        )
        raise UserError(f"With no at-bats there is no average to finish at. {advice}")
    return OddsAnswer(
        structs.replace(question, who=hitter.key, season=subject and subject.year),
        hitter,
        round(1000 * question.target),
        Finish(hitter.belief, hitter.successes, hitter.trials, remaining),
        time,
        _home_runs(subject, remaining, time, question.home_runs) if subject else None,
    )


def _home_runs(subject: PlayerSeason, at_bats_left: int, time: PlayingTime | None, target: int | None) -> HomeRuns:
    so_far, at_bats = int(subject.line(HR)[0]), subject.hits_and_at_bats[1]
    appearances_left = round(at_bats_left / float(AVG.trials(subject.estimates.now[0])))
    future = subject.belief(HR).future(appearances_left)
    pace = so_far * (1 + at_bats_left / at_bats) if at_bats else None
    if time and time.games_played and at_bats:  # As broadcasts reckon it: by his team's games.
        pace = so_far * (1 + time.games_left / time.games_played)
    expected, (low, high) = so_far + future.mean, future.interval()
    target = target or 10 * (int(expected // 10) + 1)
    return HomeRuns(
        so_far, pace, expected, so_far + low, so_far + high, target, future.at_least(target - so_far), future
    )
