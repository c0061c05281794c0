"""One side of an argument: a name with his own record, or a typed line with the league's."""

import re
from dataclasses import dataclass

from stats.belief import Belief
from stats.update import league_era, league_prior
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, ERA, Stat
from trueavg.errors import UserError, quoted
from trueavg.lookup.innings import read_pitching_line
from trueavg.lookup.lines import check_line, read_line
from trueavg.lookup.numbers import with_digits
from trueavg.lookup.text import MAX_PASTED, tidy
from trueavg.model.player_season import PlayerSeason

SEASON_AT_BATS, SEASON_INNINGS, SEASON_BATTERS = 550, 160, 650


@dataclass(frozen=True)
class Side:
    stat: Stat
    successes: float
    trials: int
    belief: Belief
    subject: PlayerSeason | None = None

    @property
    def observed(self) -> float | None:
        return self.stat.of_line(self.successes, self.trials)

    @property
    def key(self) -> str:
        """What a button carries."""
        if self.subject:
            return self.subject.key
        if self.stat.per_out:
            return f"{self.successes} ER {self.trials // 3}.{self.trials % 3} IP"
        return f"{self.successes}/{self.trials}"


def full_season(stat: Stat) -> int:
    """A regular's trials, or a starter's."""
    return 3 * SEASON_INNINGS if stat.per_out else SEASON_BATTERS if stat.unit == "batter" else SEASON_AT_BATS


def left_of_a_season(side: Side, fewest: int = 0) -> int:
    """After a typed line: at-bats or innings, from at least `fewest` trials."""
    return max(full_season(side.stat) - side.trials, fewest) // (3 if side.stat.per_out else 1)


def typed(text: str, key: str | None = None, role: Role | None = None) -> Side | None:
    """None if `text` is a name. `key` and `role` are the stat and the role that were asked for, if any."""
    if not re.search(r"\d", with_digits(tidy(text, MAX_PASTED))):
        return None
    if line := read_pitching_line(text):
        side = Side(ERA, *line, league_era().updated(*line))
    elif line := read_line(text):
        check_line(*line)
        side = Side(AVG, *line, league_prior().updated(*line))
    else:
        return None
    if key not in (None, side.stat.key) or role not in (None, side.stat.role):
        raise UserError(
            f"That typed line gives only a {side.stat.role}'s {side.stat.name}. For anything else, type a name."
        )
    return side


def named(subject: PlayerSeason, stat: Stat) -> Side:
    return Side(stat, *subject.line(stat), subject.belief(stat), subject)


def only_typed(text: str, key: str | None = None) -> Side:
    """For an option that takes no name."""
    if (side := typed(text, key)) is None:
        raise UserError(f"We can't read {quoted(text)} as a line. Type it like 8-for-40.")
    return side
