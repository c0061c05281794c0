"""Today's thirty clubs, and teams as fans name them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from trueavg.errors import UserError, quoted
from trueavg.sources.history import Team
from trueavg.sources.names import squash, words


@dataclass(frozen=True)
class Club:
    mlb_id: int
    franchise: str
    """Lahman's id."""
    abbreviation: str
    city: str
    nickname: str
    aliases: str = ""

    @property
    def team(self) -> Team:
        return Team(self.franchise, self.abbreviation, f"{self.city} {self.nickname}".strip())


CLUBS = (
    Club(109, "ARI", "ARI", "Arizona", "Diamondbacks", "AZ, D-backs, Phoenix, Snakes"),
    Club(133, "OAK", "ATH", "", "Athletics", "A's, OAK, Oakland, Oakland A's, Sacramento, Las Vegas"),
    Club(144, "ATL", "ATL", "Atlanta", "Braves"),
    Club(110, "BAL", "BAL", "Baltimore", "Orioles", "O's"),
    Club(111, "BOS", "BOS", "Boston", "Red Sox", "BoSox"),
    Club(112, "CHC", "CHC", "Chicago", "Cubs", "CHN, Cubbies"),
    Club(145, "CHW", "CWS", "Chicago", "White Sox", "CHW, CHA, ChiSox"),
    Club(113, "CIN", "CIN", "Cincinnati", "Reds", "Cincy"),
    Club(114, "CLE", "CLE", "Cleveland", "Guardians", "Guards, Indians"),
    Club(115, "COL", "COL", "Colorado", "Rockies", "Denver, Rox"),
    Club(116, "DET", "DET", "Detroit", "Tigers"),
    Club(117, "HOU", "HOU", "Houston", "Astros", "Stros"),
    Club(118, "KCR", "KC", "Kansas City", "Royals", "KCR, KCA"),
    Club(108, "ANA", "LAA", "Los Angeles", "Angels", "LA, LA Angels, ANA, Anaheim, Halos"),
    Club(119, "LAD", "LAD", "Los Angeles", "Dodgers", "LA, LA Dodgers, LAN"),
    Club(146, "FLA", "MIA", "Miami", "Marlins", "FLA, Florida, Fish"),
    Club(158, "MIL", "MIL", "Milwaukee", "Brewers", "Brew Crew"),
    Club(142, "MIN", "MIN", "Minnesota", "Twins", "Minneapolis"),
    Club(121, "NYM", "NYM", "New York", "Mets", "NY, NY Mets, NYN"),
    Club(147, "NYY", "NYY", "New York", "Yankees", "NY, NY Yankees, NYA, Yanks, Bronx"),
    Club(143, "PHI", "PHI", "Philadelphia", "Phillies", "Philly, Phils"),
    Club(134, "PIT", "PIT", "Pittsburgh", "Pirates", "Bucs, Buccos"),
    Club(135, "SDP", "SD", "San Diego", "Padres", "SDP, SDN, Pads, Friars"),
    Club(137, "SFG", "SF", "San Francisco", "Giants", "SFG, SFN, SF Giants"),
    Club(136, "SEA", "SEA", "Seattle", "Mariners", "M's"),
    Club(138, "STL", "STL", "St. Louis", "Cardinals", "Saint Louis, SLN, Cards"),
    Club(139, "TBD", "TB", "Tampa Bay", "Rays", "TBR, TBA, Tampa"),
    Club(140, "TEX", "TEX", "Texas", "Rangers", "Arlington"),
    Club(141, "TOR", "TOR", "Toronto", "Blue Jays"),
    Club(120, "WSN", "WSH", "Washington", "Nationals", "WSN, WAS, Nats, DC"),
)
_BY_FRANCHISE = {club.franchise: club for club in CLUBS}


@lru_cache(maxsize=512)
def _own_names(team: Team) -> frozenset[str]:
    """Its abbreviation, and every start and end of its name: "new york", "red sox", "sox"."""
    parts = words(team.name)
    cuts = range(len(parts) + 1)
    return frozenset(
        {squash(team.abbreviation), *("".join(run) for i in cuts for run in (parts[:i], parts[i:]))} - {""}
    )


@lru_cache(maxsize=512)
def _all_names(team: Team) -> frozenset[str]:
    """Those, and what the franchise is called today."""
    club = _BY_FRANCHISE.get(team.franchise)
    today = {*_own_names(club.team), *map(squash, club.aliases.split(","))} - {""} if club else set()
    return _own_names(team) | today


def starting_with(text: str, teams: Iterable[Team]) -> list[Team]:
    typed = squash(text)
    return [team for team in teams if any(name.startswith(typed) for name in _all_names(team))]


def find_team(text: str, teams: Iterable[Team]) -> Team:
    teams, typed = list(teams), squash(" ".join(word for word in words(text) if word != "the"))
    found = (
        [team for team in teams if typed in _own_names(team)]
        or [team for team in teams if typed in _all_names(team)]
        or (len(typed) >= 4 and starting_with(typed, teams))
        or [t for t in teams if len(typed) >= 5 and any(OSA.distance(typed, n) <= 1 for n in _all_names(t))]
    )
    if not found:
        raise UserError(f"I don't know a team called {quoted(text)}. Type a city, a nickname or letters like NYY.")
    if len(found) > 1:
        raise UserError(f"{quoted(text)} could be the {' or the '.join(team.name for team in found)}. Type which.")
    return found[0]


def team_tags(word: str) -> str | None:
    """The abbreviations, Lahman's and today's, of the club whose nickname or letters this is."""
    named = (club for club in CLUBS if word in (squash(club.nickname), club.abbreviation.lower()))
    return next((f"{club.franchise} {club.abbreviation}" for club in named), None)


def find_club(text: str) -> Club:
    return _BY_FRANCHISE[find_team(text, (club.team for club in CLUBS)).franchise]
