"""Today's thirty clubs. Their other names are model-labelled."""

from dataclasses import dataclass
from functools import cached_property

from trueavg.baseball.history import Team

_AMERICAN = frozenset("ATH BAL BOS CLE CWS DET HOU KC LAA MIN NYY SEA TB TEX TOR".split())


@dataclass(frozen=True)
class Club:
    mlb_id: int
    franchise: str
    """Lahman's id."""
    abbreviation: str
    city: str
    nickname: str
    places: str
    nicknames: str
    former: str = ""
    """These three are lists with commas: other ways to say its city and its nickname, and its names in the past."""

    @cached_property
    def team(self) -> Team:
        league = "AL" if self.abbreviation in _AMERICAN else "NL"
        return Team(self.franchise, self.abbreviation, f"{self.city} {self.nickname}".strip(), league)


# fmt: off
CLUBS = (
    Club(109, "ARI", "ARI", "Arizona", "Diamondbacks", "AZ, Phoenix", "D-backs, Snakes, Serpientes"),
    Club(133, "OAK", "ATH", "", "Athletics", "Oakland, Sacramento, Sac, Las Vegas, Vegas", "A's",
         "Philadelphia Athletics, Philadelphia A's, Kansas City Athletics, Kansas City A's"),
    Club(144, "ATL", "ATL", "Atlanta", "Braves", "", "Bravos, Barves",
         "Milwaukee Braves, Boston Braves, Boston Bees, Boston Beaneaters, Boston Doves, Boston Rustlers"),
    Club(110, "BAL", "BAL", "Baltimore", "Orioles", "", "O's, Birds", "St. Louis Browns"),
    Club(111, "BOS", "BOS", "Boston", "Red Sox", "", "BoSox, Sawx, Red Socks", "Boston Americans"),
    Club(112, "CHC", "CHC", "Chicago", "Cubs", "CHI, CHN", "Cubbies, North Siders",
         "Chicago Colts, Chicago Orphans, Chicago White Stockings"),
    Club(145, "CHW", "CWS", "Chicago", "White Sox", "CHI, CHA", "ChiSox, South Siders, Pale Hose, White Socks"),
    Club(113, "CIN", "CIN", "Cincinnati", "Reds", "Cincy, Cinci", "Redlegs, Big Red Machine"),
    Club(114, "CLE", "CLE", "Cleveland", "Guardians", "", "Guards, Guardos, Tribe",
         "Cleveland Indians, Cleveland Naps, Cleveland Bronchos"),
    Club(115, "COL", "COL", "Colorado", "Rockies", "Denver", "Rox, Rocks"),
    Club(116, "DET", "DET", "Detroit", "Tigers", "", "Tigs, Tigres, Motor City Kitties"),
    Club(117, "HOU", "HOU", "Houston", "Astros", "", "Stros", "Houston Colt .45s"),
    Club(118, "KCR", "KC", "Kansas City", "Royals", "KCA", ""),
    Club(108, "ANA", "LAA", "Los Angeles", "Angels", "LA, Anaheim", "Halos",
         "California Angels, Los Angeles Angels of Anaheim"),
    Club(119, "LAD", "LAD", "Los Angeles", "Dodgers", "LA, LAN", "Doyers, Blue Crew, Los Doyers",
         "Brooklyn Dodgers, Brooklyn Robins, Brooklyn Superbas, Dem Bums"),
    Club(146, "FLA", "MIA", "Miami", "Marlins", "", "Fish", "Florida Marlins"),
    Club(158, "MIL", "MIL", "Milwaukee", "Brewers", "MKE", "Brew Crew, Crew, Cerveceros", "Seattle Pilots"),
    Club(142, "MIN", "MIN", "Minnesota", "Twins", "MN, Minneapolis", "Twinkies", "Washington Senators"),
    Club(121, "NYM", "NYM", "New York", "Mets", "NY, NYN, Queens", "Amazins, Amazin' Mets, Metsies, Metropolitans"),
    Club(147, "NYY", "NYY", "New York", "Yankees", "NY, NYA, Bronx", "Yanks, Bombers, Pinstripes, Evil Empire",
         "New York Highlanders"),
    Club(143, "PHI", "PHI", "Philadelphia", "Phillies", "Philly", "Phils, Fightins, Phightins, Fightin' Phils"),
    Club(134, "PIT", "PIT", "Pittsburgh", "Pirates", "PGH", "Bucs, Buccos"),
    Club(135, "SDP", "SD", "San Diego", "Padres", "SDN", "Pads, Friars, Slam Diego"),
    Club(137, "SFG", "SF", "San Francisco", "Giants", "SFN, San Fran", "Gigantes, Jints", "New York Giants"),
    Club(136, "SEA", "SEA", "Seattle", "Mariners", "", "M's"),
    Club(138, "STL", "STL", "St. Louis", "Cardinals", "Saint Louis, SLN", "Cards, Redbirds, Birds"),
    Club(139, "TBD", "TB", "Tampa Bay", "Rays", "TBR, TBA, Tampa", "", "Tampa Bay Devil Rays"),
    Club(140, "TEX", "TEX", "Texas", "Rangers", "TX, Arlington", "", "Washington Senators"),
    Club(141, "TOR", "TOR", "Toronto", "Blue Jays", "", "Jays"),
    Club(120, "WSN", "WSH", "Washington", "Nationals", "WAS, DC", "Nats", "Montreal Expos"),
)
# fmt: on
BY_FRANCHISE = {club.franchise: club for club in CLUBS}
