"""A history's seasons, gathered into what the player model takes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Floats
from stats.outcomes import SKILLS, Evidence, extra_outs, unseen
from stats.talent.eras import era_of
from stats.talent.extras import ExtraInputs
from stats.talent.inputs import FADE, PARK_MEASURES, PRIME_AGE, SEASONS_BACK, Players, Record, SoFar
from trueavg.baseball.box import Box, Column, outcomes, plate_appearances
from trueavg.baseball.history import History
from trueavg.baseball.roles import Role
from trueavg.baseball.season import Leagues, Position, Season

_LEAGUE_FADE = (1, 0.2, 0.04)
"""The last three leagues' weights. Weighing by tries as well keeps a short season, like 2020, from ruling."""
_OUTSIDER_SEASONS = 30
_USUAL_HEIGHT = 73
_TENDENCY_SHRINK = (60, 400, 100)
"""The outs in play, pitches and batters at which a tendency counts half."""


def players(history: History, cast: Season, known: int | None = None) -> Players:
    """What was known of `cast` before its season, from seasons to `known`. Its own lines are never read."""
    known = history.known_before(cast.year) if known is None else known
    size = (len(cast.person), SEASONS_BACK)
    yes, tries, league = (np.zeros((*size, len(SKILLS))) for _ in range(3))
    appearances, share, park = np.zeros(size), np.zeros(size), np.zeros((*size, len(PARK_MEASURES)))
    steals, double_plays, starts = np.zeros((3, *size, 2))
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
        starts[at] = past.box[:, [Column.GS, Column.G]].clip(0)
        position[found] = past.position

    people, height = history.people, history.people.height[cast.person]
    before = _league_before(history, known)
    return Players(
        Record(Evidence(yes, tries), league, appearances, share.clip(0, 1.4), steals, double_plays, starts, park),
        before[cast.circuit],
        _outsiders_before(history, known, before)[cast.circuit],
        extra_outs(outcomes(_recent(history, known, 1)[0].leagues.boxes[0])).repeat(len(cast.person)),
        history.teams.park[cast.first_team],
        np.nan_to_num(people.ages(cast.person, cast.year), nan=PRIME_AGE),
        np.where(height > 0, height - _USUAL_HEIGHT, 0).clip(-7, 7).astype(float),
        people.left_handed[cast.role][cast.person],
        ~cast.specialists,
        position == Position.CATCHER,
        position == Position.MIDDLE_INFIELD,
        era_of(cast.year, cast.circuit),
        cast.year - 1 - known,
        cast.role is Role.PITCHER,
    )


def extra_inputs(history: History, cast: Season, known: Players) -> ExtraInputs | None:
    """The fit knows only specialists."""
    if (extras := history.extras) is None or cast.year <= history.bundled_through:
        return None
    ids = np.array([history.people.mlb_ids.get(person, -1) for person in cast.person.tolist()], np.intp)
    ids[~cast.specialists] = -1
    pooled = (each(ids, cast.year) for each in (extras.earlier_contact, extras.contact_in, extras.earlier_minors))
    earlier, so_far, minors = pooled
    return ExtraInputs(
        earlier, so_far, minors, known.years_past_prime, (known.record.plate_appearances @ FADE)[:, None]
    )


def _recent(history: History, known: int, count: int) -> list[Season]:
    """The first season of all has nothing before it, and stands in for its own past."""
    return [history.seasons[max(known - back, history.first_year)] for back in range(count)]


def _league_before(history: History, known: int) -> Floats:
    leagues = [season.leagues for season in _recent(history, known, len(_LEAGUE_FADE))]
    weights = [fade * (league.evidence.tries + 1) for fade, league in zip(_LEAGUE_FADE, leagues, strict=True)]
    return np.asarray(np.average([league.rates for league in leagues], axis=0, weights=weights))


def _outsiders_before(history: History, known: int, league: Floats) -> Floats:
    """Pitchers have hardly batted since 2021, so this reaches back, fading, to when they did. Hitters pitch so
    rarely that their fade is slower still.

    At a skill that `league` has no records of, they are level with it, so that the first ones move everyone alike.
    """
    fade = (0.6 if history.role is Role.HITTER else 0.95) ** np.arange(_OUTSIDER_SEASONS)
    totals = [season.leagues.outsiders for season in _recent(history, known, _OUTSIDER_SEASONS)]
    yes, tries = fade @ np.array([t.yes for t in totals]), fade @ np.array([t.tries for t in totals])
    return np.where(unseen(league), league, (yes + league) / (tries + 1))


def so_far(cast: Season, league: Season, elapsed: Floats | float = 1.0) -> SoFar:
    """`cast`'s lines, against the first `elapsed` of what `league` has done."""
    leagues, circuit = league.leagues, cast.circuit
    share = np.broadcast_to(elapsed, circuit.shape)
    return SoFar(
        cast.evidence(leagues),
        leagues.evidence[circuit].scaled(share[:, None]),
        cast.plate_appearances,
        leagues.lineup_spot[circuit] * share,
        league.progress * share,
        _team_evidence(cast, leagues).scaled(share[:, None]),
        cast.column(Column.GS).clip(0) / cast.column(Column.G).clip(1),
        _tendencies(cast.box.clip(0), leagues.boxes[circuit]),
    )


def _team_evidence(cast: Season, leagues: Leagues) -> Evidence:
    if not len(leagues.teams):
        return Evidence(*np.zeros((2, len(cast.person), len(SKILLS))))
    rows = np.searchsorted(leagues.teams, cast.team).clip(0, len(leagues.teams) - 1)
    return leagues.by_team[rows].scaled(1.0 * (leagues.teams[rows] == cast.team)[:, None])


def _tendencies(his: Box, league: Floats) -> Floats:
    """Zero where MLB did not send them, as for every bundled season."""

    def counts(box: NDArray[Any]) -> tuple[Floats, Floats]:
        grounders, in_the_air, strikes, pitches = box[
            :, [Column.GO, Column.AO, Column.STRIKES, Column.PITCHES]
        ].T.astype(float)
        batters = plate_appearances(box) * (pitches > 0)
        return np.stack([grounders, strikes, pitches], 1), np.stack([grounders + in_the_air, pitches, batters], 1)

    (yes, tries), (all_yes, all_tries) = counts(his), counts(league)
    return np.asarray((yes - tries * all_yes / np.maximum(all_tries, 1)) / (tries + _TENDENCY_SHRINK) * (all_tries > 0))
