"""A history's seasons, gathered into what the player model takes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from stats.arrays import Floats, Ints
from stats.outcomes import SKILLS, Evidence, extra_outs, unseen
from stats.talent.eras import era_of
from stats.talent.extras import ExtraInputs
from stats.talent.inputs import FADE, PRIME_AGE, SEASONS_BACK, TENDENCIES, Players, Record, SoFar
from trueavg.baseball.box import Box, Column, outcomes, plate_appearances, unrecorded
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
    record, position = _record(history, cast, known)
    people, height = history.people, history.people.height[cast.person]
    before = _league_before(history, known)
    return Players(
        record,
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


def _record(history: History, cast: Season, known: int) -> tuple[Record, Ints]:
    """With each one's latest position in it, or else his present one."""
    size, position = (len(cast.person), SEASONS_BACK), cast.position.copy()
    box, played = np.zeros((*size, len(Column)), np.int16), np.zeros(size, bool)
    teams, league, usual = np.zeros((2, *size), np.intp), np.zeros((*size, len(SKILLS))), np.zeros((*size, 3))
    for back in reversed(range(SEASONS_BACK)):
        if (season := history.seasons.get(known - back)) is None:
            continue
        rows, found = season.find(cast.person)
        rows, leagues, at = rows[found], season.leagues, (np.flatnonzero(found), back)
        circuit = season.circuit[rows]
        box[at], played[at], position[found] = season.box[rows], True, season.position[rows]
        teams[0][at], teams[1][at], league[at] = season.team[rows], season.first_team[rows], leagues.rates[circuit]
        usual[at] = np.array([leagues.lineup_spot, leagues.steals, leagues.double_plays]).T[circuit]
    trips = plate_appearances(box)
    steals, double_plays = (
        np.stack([his, usual[..., i] * trips], axis=-1) * (his >= 0)[..., None]
        for i, his in ((1, box[..., Column.SB]), (2, box[..., Column.GIDP]))
    )
    record = Record(
        Evidence.of(outcomes(box), unrecorded(box), league[..., SKILLS.index("strikeout")]),
        league,
        trips,
        (trips / np.maximum(usual[..., 0], 1)).clip(0, 1.4),
        steals,
        double_plays,
        box[..., [Column.GS, Column.G]].clip(0).astype(float),
        history.teams.park[teams].mean(axis=0) * played[..., None],
    )
    return record, position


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

    if not league[:, [Column.GO, Column.AO, Column.PITCHES]].any():
        return np.zeros((len(his), len(TENDENCIES)))

    def counts(box: NDArray[Any]) -> tuple[Floats, Floats]:
        grounders, in_the_air, strikes, pitches = box[
            :, [Column.GO, Column.AO, Column.STRIKES, Column.PITCHES]
        ].T.astype(float)
        batters = plate_appearances(box) * (pitches > 0)
        return np.stack([grounders, strikes, pitches], 1), np.stack([grounders + in_the_air, pitches, batters], 1)

    (yes, tries), (all_yes, all_tries) = counts(his), counts(league)
    return np.asarray((yes - tries * all_yes / np.maximum(all_tries, 1)) / (tries + _TENDENCY_SHRINK) * (all_tries > 0))
