"""From a typed name to one hitter in one season, which is where most answers start."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from stats.belief import Belief
from stats.counts import Floats
from stats.preseason import SEASONS_BACK
from trueavg.answers.context import Context
from trueavg.catalog import AVG, Stat
from trueavg.errors import NoData, UserError, quoted
from trueavg.estimates import Estimates
from trueavg.lookup.directory import Match
from trueavg.lookup.teams import match_teams, team_key, team_label
from trueavg.lookup.text import check_length
from trueavg.questions import Question, WhichOne
from trueavg.sources import bundle
from trueavg.sources.game_day import GameDay
from trueavg.sources.history import History, Team
from trueavg.sources.library import View
from trueavg.sources.mlb import DAY, Age, Mlb
from trueavg.sources.season import NO_LINE, Position, Season

_OPENING_WEEKS = 0.1
"""The share of a season during which a listed hitter with no at-bats is taken to be about to play."""


@dataclass(frozen=True)
class Source:
    """Where a season's numbers came from, for the reply to say."""

    year: int
    final: bool
    age: Age | None
    """None for bundled seasons."""
    known_through: int
    """The last season behind the prior."""
    wanted: int | None = None
    reason: str = ""
    """A later season that should have been used, and why it wasn't."""
    stale: tuple[tuple[int, Age], ...] = ()
    """Other league-wide stats behind the answer that could not be refreshed, by season."""

    def with_newer(self, age: Age) -> "Source":
        """For when his line comes from a game log or a feed, and the league's stats are only the background."""
        background = ((self.year, self.age),) if self.age and self.age.trouble and not self.final else ()
        return replace(self, age=age, stale=self.stale + background)


@dataclass(frozen=True, eq=False)
class Subject:
    view: View
    person: int
    estimates: Estimates
    """With his row alone."""
    chosen: bool = True
    """Whether the fan named the season."""

    @property
    def year(self) -> int:
        return self.estimates.season.year

    @property
    def name(self) -> str:
        return self.view.history.people.name(self.person)

    @property
    def key(self) -> str:
        return self.view.history.people.key(self.person)

    @property
    def team(self) -> Team | None:
        return self.view.history.teams.get(self.estimates.season.team[0])

    @property
    def counts(self) -> Floats:
        return np.asarray(self.estimates.counts[0])

    @cached_property
    def source(self) -> Source:
        whole = source(self.view, self.year, self.chosen or not is_active(self.view.history, self.person))
        age = self.view.carried(self.year, self.person)
        return replace(whole, age=age, final=False) if age else whole

    def line(self, stat: Stat = AVG) -> tuple[int, int]:
        if not stat.ratio.knowable(self.estimates.season.unrecorded[0]):
            raise UserError(f"{self.name}'s strikeouts weren't recorded in {self.year}, so there is no {stat.name}.")
        return round(float(stat.ratio.successes(self.counts))), round(float(stat.ratio.trials(self.counts)))

    @property
    def mlb_id(self) -> int | None:
        return self.view.history.people.mlb_ids.get(self.person)

    @property
    def team_id(self) -> int | None:
        """MLB's."""
        return self.view.history.teams.mlb_ids.get(self.team.franchise) if self.team else None

    def during(self, game: GameDay) -> "Subject":
        """With his line as of this moment in `game`."""
        box = game.season(self.mlb_id or 0, self.estimates.season.box[0])
        league = self.view.history.seasons.get(self.year)
        return replace(self, estimates=self.estimates.with_lines(box[None], league, np.ones(1)))

    def belief(self, stat: Stat = AVG) -> Belief:
        return self.estimates.believed(stat)[0]


def source(view: View, year: int, chosen: bool) -> Source:
    history = view.history
    final, known = year in history.seasons and history.seasons[year].final, history.known_before(year)
    wanted = max((late for late in view.missing if late < year or not chosen), default=None)
    stale = tuple((old, age) for old, age in view.ages.items() if old < year and not history.seasons[old].final)
    return Source(year, final, view.ages.get(year), known, wanted, view.missing.get(wanted or 0, ""), stale)


def league(history: History, year: int) -> Estimates:
    """Every position player in a season, and each pitcher who batted."""
    return _league(bundle.history() if year <= history.bundled_through else history, year)


@lru_cache(maxsize=8)
def _league(history: History, year: int) -> Estimates:
    season = history.seasons[year]
    rows = np.flatnonzero(season.hitters | (season.plate_appearances > 0))
    return Estimates.of(history, season, rows, bundle.parameters())


def check_season(mlb: Mlb, year: int | None) -> None:
    first, last = bundle.history().first_year, mlb.today.year
    if year is not None and not first <= year <= last:
        raise UserError(f"Type a season from {first} to {last}, with all four digits.")


def require_season(view: View, year: int, advice: str) -> None:
    if year in view.missing:
        raise NoData(f"I have no {year} stats: {view.missing[year]}", advice)


def is_active(history: History, person: int) -> bool:
    return bool(history.careers.active[person])


async def search(context: Context, text: str, year: int | None) -> tuple[View, Match]:
    library, mlb = context.library, context.mlb
    check_length(text)
    check_season(mlb, year)
    view = await library.view(mlb, year)
    match = view.shelf.directory.find(text, year)
    if not match.exact and (view.calendars or text.startswith("#")):  # He may have been called up since we last looked.
        old, view = view, await library.view(mlb, urgent=True)
        if view.shelf is not old.shelf:
            match = view.shelf.directory.find(text, year)
    if match.plain and match.renamed:
        context.read_as(text, view.history.people.name(match.people[0]))
    if not (match.plain and text.startswith("#")):
        _warn_of_missing_players(context, view)
    return view, match


def _warn_of_missing_players(context: Context, view: View) -> None:
    """A name may belong to someone newer than the newest roster that we have."""
    age = view.ages.get(view.history.last_year)
    if view.missing:
        first = min(view.missing)
        context.warn(f"Players who debuted after {first - 1} are missing: {view.missing[first]}.")
    elif age and age.trouble and age.seconds > DAY and not view.history.seasons[view.history.last_year].final:
        context.warn(f"Players who debuted in the last {age.seconds // DAY + 1:.0f} days are missing: {age.trouble}.")


def choose(view: View, match: Match, text: str, instead: Callable[[str], Question]) -> int:
    """The person plainly meant. `instead` makes the question to offer for a player's key."""
    if match.plain:
        return match.people[0]
    if not match.people:
        advice = "Check the spelling, or try the last name."
        if re.search("[0-9]{4}", text):
            advice = "Type the name alone, and put the year in season."
        raise UserError(f"I can't find a player called {quoted(text)}. {advice}")
    choices = [
        (view.shelf.directory.label(person), instead(view.history.people.key(person))) for person in match.people
    ]
    opening = f"I know nobody called exactly {quoted(text)}."
    if match.exact:
        opening = f"{quoted(text)} {'fits more than one player' if choices[1:] else 'is only part of a name'}."
    raise WhichOne(f"{opening} Who do you mean?", choices)


async def identify(
    context: Context, text: str, year: int | None, instead: Callable[[str], Question]
) -> tuple[View, int]:
    view, match = await search(context, text, year)
    return view, choose(view, match, text, instead)


def choose_team(context: Context, text: str, teams: Iterable[Team], instead: Callable[[str], Question]) -> Team:
    """The team plainly meant. `instead` makes the question to offer for a team's key."""
    match = match_teams(text, teams)
    if len(match.teams) > 1:
        choices = [(team_label(team, match.teams), instead(team_key(team))) for team in match.teams]
        named = " or the ".join(label for label, _ in choices) if len(choices) <= 3 else None
        raise WhichOne(f"{quoted(text)} {f'could be the {named}' if named else 'fits several teams'}. Which?", choices)
    if match.renamed:
        context.read_as(text, f"the {match.teams[0].name}")
    return match.teams[0]


def in_season(view: View, person: int, year: int, chosen: bool = True) -> Subject:
    """With no row in that season he gets an empty line, with his latest team and position."""
    history = view.history
    if year in history.seasons:
        everyone = league(history, year)
        if (row := everyone.season.row(person)) is not None:
            return Subject(view, person, everyone.take(np.array([row])), chosen)
    played = (s for y, s in reversed(list(history.seasons.items())) if y <= year and s.row(person) is not None)
    last = next(played)
    his = last.take(last.find(np.array([person]))[0])
    team, teams = int(his.team[0]), history.teams
    if year > history.bundled_through and (club := teams.get(team)):
        team = teams.today.get(teams.mlb_ids.get(club.franchise, 0), team)
    alone = Season.of(year, False, {person: (NO_LINE, int(his.position[0]), team)})
    return Subject(view, person, Estimates.of(history, alone, np.array([0]), bundle.parameters()), chosen)


def require_hitter(history: History, person: int) -> None:
    """Refuse someone who has never batted, unless he is a position player who still may."""
    name, pitcher = history.people.name(person), history.careers.position[person] == Position.PITCHER
    if not history.careers.plate_appearances[person] and (pitcher or not is_active(history, person)):
        who = f"{name} is a pitcher who has" if pitcher else name
        raise UserError(f"{who} never batted in the majors, so there is nothing to judge.")


def require_line(view: View, person: int, year: int) -> None:
    if (year, person) in view.history.unreadable:
        raise NoData(f"MLB's {year} line for {view.history.people.name(person)} is incomplete")


def with_record(view: View, person: int, year: int | None) -> Subject:
    """For judging his real line: the season asked for, or else the current one or his last."""
    history = view.history
    require_line(view, person, year or history.last_year)
    require_hitter(history, person)
    if year is None:
        return in_season(view, person, _usual_year(history, person), chosen=False)
    require_season(view, year, "Give /player his hits and at_bats instead.")
    season, pitcher = history.seasons.get(year), history.careers.position[person] == Position.PITCHER
    if not _batted(season, person) and (pitcher or (season and season.final) or not is_active(history, person)):
        raise UserError(f"{history.people.name(person)} didn't bat in {year}. {_span(history, person)}")
    return in_season(view, person, year)


def with_typed_line(view: View, person: int, year: int | None) -> Subject:
    """For his prior alone: in the season asked for, or else the present, or a retired player's last."""
    history, careers = view.history, view.history.careers
    if year is None:
        year = view.mlb.today.year if is_active(history, person) else int(careers.last_year[person])
    elif not careers.first_year[person] <= year <= careers.last_year[person] + SEASONS_BACK:
        raise UserError(f"{year} is outside {history.people.name(person)}'s career. {_span(history, person)}")
    return in_season(view, person, year)


def _batted(season: Season | None, person: int) -> bool:
    row = season.row(person) if season else None
    return season is not None and row is not None and bool(season.take(np.array([row])).plate_appearances[0])


def _usual_year(history: History, person: int) -> int:
    latest, careers = history.seasons[history.last_year], history.careers
    listed = careers.last_year[person] == latest.year or (is_active(history, person) and not latest.progress)
    if listed and latest.progress < _OPENING_WEEKS and careers.position[person] != Position.PITCHER:
        return latest.year
    return next(_years_batted(history, person), int(careers.last_year[person]))


def _years_batted(history: History, person: int) -> Iterator[int]:
    """Latest first."""
    career = range(history.careers.last_year[person], history.careers.first_year[person] - 1, -1)
    return (year for year in career if _batted(history.seasons.get(year), person))


def _span(history: History, person: int) -> str:
    years = sorted(_years_batted(history, person)) or [int(history.careers.last_year[person])]
    return f"Try a season from {years[0]} to {years[-1]}." if len(years) > 1 else f"Try season {years[0]}."
