"""The parts of MLB's responses that we read. Unknown fields are ignored. A missing count is an error, never a zero."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from trueavg.baseball.box import Column, checked
from trueavg.baseball.roles import Role
from trueavg.baseball.season import SEASON_GAMES, Position

Count = Annotated[int, Meta(ge=0, le=10**6)]
Id = Annotated[int, Meta(ge=0, lt=10**10)]
Name = Annotated[str, Meta(max_length=60)]
MAJOR_LEAGUES = 1


class Schema(Struct, frozen=True, rename="camel", omit_defaults=True, gc=False):
    pass


class Ref(Schema, frozen=True):
    id: Id | None = None


class Code(Schema, frozen=True):
    code: str = ""


class Post(Schema, frozen=True):
    abbreviation: str = ""

    @property
    def position(self) -> Position:
        roles = {"P": Position.PITCHER, "TWP": Position.TWO_WAY, "C": Position.CATCHER} | dict.fromkeys(
            ("2B", "SS"), Position.MIDDLE_INFIELD
        )
        return roles.get(self.abbreviation, Position.OTHER)


class Person(Schema, frozen=True):
    id: Id
    full_name: Name = ""
    first_name: Name = ""
    birth_date: date | None = None
    mlb_debut_date: date | None = None
    height: str = ""
    bat_side: Code = Code()
    pitch_hand: Code = Code()
    primary_position: Post = Post()
    current_team: Ref = Ref()


class Roster(Schema, frozen=True):
    people: tuple[Person, ...]


class StatLine(Schema, frozen=True):
    """Every count is optional here, because MLB sends `{}` for a player who hasn't batted. `box` is strict."""

    at_bats: Count | None = None
    hits: Count | None = None
    doubles: Count | None = None
    triples: Count | None = None
    home_runs: Count | None = None
    base_on_balls: Count | None = None
    strike_outs: Count | None = None
    sac_flies: Count | None = None
    hit_by_pitch: Count | None = None
    sac_bunts: Count | None = None
    catchers_interference: Count = 0
    stolen_bases: Count | None = None
    ground_into_double_play: Count | None = None
    batters_faced: Count | None = None
    outs: Count | None = None
    earned_runs: Count | None = None
    games_pitched: Count | None = None
    games_started: Count | None = None
    ground_outs: Count | None = None
    air_outs: Count | None = None
    number_of_pitches: Count | None = None
    strikes: Count | None = None

    @property
    def blank(self) -> bool:
        return self == StatLine()

    def box(self, role: Role = Role.HITTER) -> tuple[int, ...]:
        """In the order of `Column`. Raises ValueError if the line is incomplete or impossible."""
        if role is Role.PITCHER:
            return self._pitching()
        required = {
            Column.AB: self.at_bats,
            Column.H: self.hits,
            Column.DOUBLES: self.doubles,
            Column.TRIPLES: self.triples,
            Column.HR: self.home_runs,
            Column.BB: self.base_on_balls,
        }
        if None in required.values():
            raise ValueError("a batting line lacks a count")
        counts = required | {
            Column.SO: self.strike_outs,
            Column.SF: self.sac_flies,
            Column.HBP: self.hit_by_pitch,
            Column.SH: None if self.sac_bunts is None else self.sac_bunts + self.catchers_interference,
            Column.SB: self.stolen_bases,
            Column.GIDP: self.ground_into_double_play,
        }
        return checked(counts)

    def _pitching(self) -> tuple[int, ...]:
        """Doubles and triples are left out, as the bundle lacks them."""
        required = {
            Column.H: self.hits,
            Column.HR: self.home_runs,
            Column.SO: self.strike_outs,
            Column.BB: self.base_on_balls,
        }
        required |= {Column.OUTS: self.outs, Column.ER: self.earned_runs}
        if self.batters_faced is None or None in required.values():
            raise ValueError("a pitching line lacks a count")
        rest = self.batters_faced - sum(filter(None, (self.base_on_balls, self.hit_by_pitch, self.sac_flies)))
        at_bats = rest - (self.sac_bunts or 0) if self.at_bats is None else min(self.at_bats, rest)
        counts = required | {
            Column.AB: at_bats,
            Column.SH: rest - at_bats,
            Column.SF: self.sac_flies,
            Column.HBP: self.hit_by_pitch,
            Column.GIDP: self.ground_into_double_play,
            Column.G: self.games_pitched,
            Column.GS: self.games_started,
            Column.GO: self.ground_outs,
            Column.AO: self.air_outs,
            Column.PITCHES: self.number_of_pitches,
            Column.STRIKES: self.strikes,
        }
        return checked(counts)


class GameRef(Schema, frozen=True):
    game_pk: Id = 0
    game_number: int = 1


class StatRow(Schema, frozen=True):
    """One entry of what MLB calls `splits`: a player's line for a season, a team or a game."""

    stat: StatLine = StatLine()
    player: Person | None = None
    team: Ref = Ref()
    sport: Ref = Ref(MAJOR_LEAGUES)
    position: Post = Post()
    num_teams: int = 1
    game_type: str = "R"
    season: str = ""
    day: date | None = field(default=None, name="date")
    game: GameRef = GameRef()
    split: Code = Code()
    league: Ref = Ref()
    as_of: float | None = None
    """Ours, not MLB's: when this row was fetched, if it was kept from an earlier response."""


class Label(Schema, frozen=True):
    display_name: str = ""


class Block(Schema, frozen=True):
    type: Label = Label()
    group: Label = Label()
    total_splits: int = 0
    splits: tuple[StatRow, ...] = ()


class Stats(Schema, frozen=True):
    stats: tuple[Block, ...]

    def block(self, kind: str, role: Role) -> Block:
        """Blocks come in any order, so choose by name."""
        names = (kind, role.group)
        return next((b for b in self.stats if (b.type.display_name, b.group.display_name) == names), Block())


class BattedBalls(Schema, frozen=True):
    pop_outs: Count | None = None
    pop_hits: Count | None = None
    ground_outs: Count | None = None
    ground_hits: Count | None = None
    fly_outs: Count | None = None
    fly_hits: Count | None = None
    line_outs: Count | None = None
    line_hits: Count | None = None


class ContactRow(Schema, frozen=True):
    stat: BattedBalls = BattedBalls()
    player: Ref = Ref()
    team: Ref = Ref()
    num_teams: int = 1
    season: str = ""


class ContactBlock(Schema, frozen=True):
    splits: tuple[ContactRow, ...] = ()


class Contact(Schema, frozen=True):
    stats: tuple[ContactBlock, ...]


class SeasonDates(Schema, frozen=True):
    season_id: str
    regular_season_start_date: date
    regular_season_end_date: date
    all_star_date: date | None = None


class Seasons(Schema, frozen=True):
    seasons: tuple[SeasonDates, ...]


class TeamRow(Schema, frozen=True):
    team: Ref = Ref()
    wins: Count | None = None
    losses: Count | None = None
    runs_scored: Count | None = None
    runs_allowed: Count | None = None

    @property
    def counts(self) -> tuple[int, ...] | None:
        """None if any is missing, or no season could hold them."""
        counts = (self.wins, self.losses, self.runs_scored, self.runs_allowed)
        return None if None in counts or (self.wins or 0) > SEASON_GAMES else tuple(count or 0 for count in counts)


class Division(Schema, frozen=True):
    standings_type: str = "regularSeason"
    team_records: tuple[TeamRow, ...] = ()


class Standings(Schema, frozen=True):
    records: tuple[Division, ...]

    @property
    def by_team(self) -> dict[int, tuple[int, ...]]:
        """Spring training's have the same shape, and don't count."""
        rows = (row for each in self.records if each.standings_type == "regularSeason" for row in each.team_records)
        return {row.team.id: counts for row in rows if row.team.id and (counts := row.counts)}


class Status(Schema, frozen=True):
    abstract_game_state: str = ""
    coded_game_state: str = ""
    start_time_tbd: bool = field(default=False, name="startTimeTBD")
    detailed_state: Name = ""
    reason: Name = ""

    @property
    def delay(self) -> str | None:
        """The cause of a delay, which may be "", or None if there is no delay."""
        state, _, cause = self.detailed_state.partition(":")
        return (cause or self.reason).strip().lower() if state.startswith("Delayed") else None


class Side(Schema, frozen=True):
    team: Ref


class Sides(Schema, frozen=True):
    home: Side
    away: Side


class Game(Schema, frozen=True):
    game_pk: Id
    game_type: str
    game_date: datetime
    official_date: date
    status: Status
    teams: Sides
    game_number: int = 1


class Day(Schema, frozen=True):
    games: tuple[Game, ...]
    day: date = field(name="date")
    """From Python 3.14, a field called `date` would hide its own type."""


class Schedule(Schema, frozen=True):
    dates: tuple[Day, ...]

    @property
    def games(self) -> list[Game]:
        return [game for day in self.dates for game in day.games]


class Order(Schema, frozen=True):
    team: Ref = Ref()
    batter: Ref = Ref()
    on_deck: Ref = Ref()
    in_hole: Ref = Ref()
    pitcher: Ref = Ref()
    """This team's own, even when it bats."""
    first: Ref = Ref()
    second: Ref = Ref()
    third: Ref = Ref()


class Linescore(Schema, frozen=True):
    current_inning: Annotated[int, Meta(ge=0, le=99)] = 0
    is_top_inning: bool = True
    outs: int = 0
    offense: Order = Order()
    defense: Order = Order()


class About(Schema, frozen=True):
    is_complete: bool = False


class Result(Schema, frozen=True):
    event_type: str = ""


class Matchup(Schema, frozen=True):
    batter: Ref = Ref()


class Play(Schema, frozen=True):
    about: About = About()
    result: Result = Result()
    matchup: Matchup = Matchup()


class Plays(Schema, frozen=True):
    current_play: Play = Play()


class Groups(Schema, frozen=True):
    batting: StatLine = StatLine()
    pitching: StatLine = StatLine()

    def of(self, role: Role) -> StatLine:
        return self.batting if role is Role.HITTER else self.pitching


class BoxPlayer(Schema, frozen=True):
    person: Person
    position: Post = Post()
    stats: Groups = Groups()
    season_stats: Groups = Groups()


class BoxTeam(Schema, frozen=True):
    players: dict[str, BoxPlayer] = field(default_factory=dict)
    batting_order: tuple[Id, ...] = ()
    pitchers: tuple[Id, ...] = ()


class BoxTeams(Schema, frozen=True):
    home: BoxTeam
    away: BoxTeam


class Boxscore(Schema, frozen=True):
    teams: BoxTeams


class LiveData(Schema, frozen=True):
    boxscore: Boxscore
    linescore: Linescore = Linescore()
    plays: Plays = Plays()


class Probables(Schema, frozen=True):
    home: Ref = Ref()
    away: Ref = Ref()


class GameData(Schema, frozen=True):
    status: Status
    probable_pitchers: Probables = Probables()
    players: dict[str, Person] = field(default_factory=dict)


class Feed(Schema, frozen=True):
    game_data: GameData
    live_data: LiveData
