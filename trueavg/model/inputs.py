"""A history's seasons, gathered into what the player model takes."""

import numpy as np

from stats.arrays import Floats
from stats.outcomes import SKILLS, Evidence, unseen
from stats.talent.inputs import PARK_MEASURES, PRIME_AGE, SEASONS_BACK, Hitters, Record, SoFar
from trueavg.baseball.box import Column
from trueavg.baseball.history import History
from trueavg.baseball.season import Position, Season

_LEAGUE_FADE = (1, 0.2, 0.04)
"""The last three leagues' weights. Weighing by tries as well keeps a short season, like 2020, from ruling."""
_PITCHER_SEASONS = 30
_USUAL_HEIGHT = 73


def hitters(history: History, cast: Season, known: int | None = None) -> Hitters:
    """What was known of `cast` before its season, from seasons to `known`. Its batting lines are never read."""
    known = history.known_before(cast.year) if known is None else known
    size = (len(cast.person), SEASONS_BACK)
    yes, tries, league = (np.zeros((*size, len(SKILLS))) for _ in range(3))
    appearances, share, park = np.zeros(size), np.zeros(size), np.zeros((*size, len(PARK_MEASURES)))
    steals, double_plays = np.zeros((*size, 2)), np.zeros((*size, 2))
    position = cast.position.copy()
    for back in reversed(range(SEASONS_BACK)):
        if (season := history.seasons.get(known - back)) is None:
            continue
        rows, found = season.find(cast.person)
        past, leagues, at = season.take(rows[found]), season.leagues, (found, back)
        evidence, played = past.evidence(leagues), past.plate_appearances
        yes[at], tries[at], league[at] = evidence.yes, evidence.tries, leagues.rates[past.circuit]
        appearances[at], share[at] = played, played / np.maximum(leagues.lineup_spot[past.circuit], 1)
        park[at] = (history.teams.park[past.team] + history.teams.park[past.first_team]) / 2
        for pairs, column, rate in (
            (steals, Column.SB, leagues.steals),
            (double_plays, Column.GIDP, leagues.double_plays),
        ):
            his = past.column(column)
            pairs[at] = np.array([his, rate[past.circuit] * played]).T * (his >= 0)[:, None]
        position[found] = past.position

    people, height = history.people, history.people.height[cast.person]
    before = _league_before(history, known)
    return Hitters(
        Record(Evidence(yes, tries), league, appearances, share.clip(0, 1.2), steals, double_plays, park),
        before[cast.circuit],
        _pitchers_before(history, known, before)[cast.circuit],
        history.teams.park[cast.first_team],
        np.nan_to_num(people.ages(cast.person, cast.year), nan=PRIME_AGE),
        np.where(height > 0, height - _USUAL_HEIGHT, 0).clip(-7, 7).astype(float),
        people.left_handed[cast.person],
        ~cast.hitters,
        position == Position.CATCHER,
        position == Position.MIDDLE_INFIELD,
        cast.year - 1 - known,
    )


def _recent(history: History, known: int, count: int) -> list[Season]:
    """The first season of all has nothing before it, and stands in for its own past."""
    return [history.seasons[max(known - back, history.first_year)] for back in range(count)]


def _league_before(history: History, known: int) -> Floats:
    leagues = [season.leagues for season in _recent(history, known, len(_LEAGUE_FADE))]
    weights = [fade * (league.evidence.tries + 1) for fade, league in zip(_LEAGUE_FADE, leagues, strict=True)]
    return np.asarray(np.average([league.rates for league in leagues], axis=0, weights=weights))


def _pitchers_before(history: History, known: int, league: Floats) -> Floats:
    """Pitchers have hardly batted since 2021, so this reaches back, fading, to when they did.

    At a skill that `league` has no records of, they are level with it, so that the first ones move everyone alike.
    """
    fade = 0.6 ** np.arange(_PITCHER_SEASONS)
    totals = [season.leagues.pitchers for season in _recent(history, known, _PITCHER_SEASONS)]
    yes, tries = fade @ np.array([t.yes for t in totals]), fade @ np.array([t.tries for t in totals])
    return np.where(unseen(league), league, (yes + league) / (tries + 1))


def so_far(cast: Season, league: Season, elapsed: Floats | float = 1.0) -> SoFar:
    """`cast`'s lines, against the first `elapsed` of what `league` has done."""
    leagues, circuit = league.leagues, cast.circuit
    share = np.broadcast_to(elapsed, circuit.shape)
    return SoFar(
        cast.evidence(leagues),
        Evidence(leagues.evidence.yes[circuit] * share[:, None], leagues.evidence.tries[circuit] * share[:, None]),
        cast.plate_appearances,
        leagues.lineup_spot[circuit] * share,
        league.progress * share,
    )
