"""The split and matchup models applied to estimates: the one path that the commands and the backtest share."""

from collections.abc import Mapping

from stats.matchup import TO_EVENTS, Rated
from stats.splits import Lines, SplitEstimates, SplitParameters, estimate_split
from trueavg.baseball.history import History
from trueavg.baseball.splits import Split, group
from trueavg.baseball.stats import Stat
from trueavg.model.estimates import Estimates


def rated(history: History, estimates: Estimates) -> Rated:
    season = estimates.season
    hands, parks = history.people.hands(season.role, season.person), history.teams.park[season.first_team]
    return Rated(estimates.now @ TO_EVENTS, estimates.league @ TO_EVENTS, hands, parks, estimates.so_far.progress)


def in_split(
    history: History,
    estimates: Estimates,
    stat: Stat,
    split: Split,
    lines: Lines,
    parameters: Mapping[str, SplitParameters],
) -> SplitEstimates:
    """The players must all have the same hand."""
    season, opposite = estimates.season, split.key != split.axis
    fitted = parameters[group(season.role, split.axis, history.people.hands(season.role, season.person)[0])]
    park = history.teams.park[season.team] if split.axis == "home" else None
    lines = lines.flipped() if opposite else lines
    result = estimate_split(stat, estimates.skills, estimates.priors.extra_outs, park, lines, fitted)
    return result.flipped() if opposite else result
