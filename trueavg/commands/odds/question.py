"""What /odds asks."""

from typing import Annotated

from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.roles import Role
from trueavg.baseball.stats import AVG, ERA, HR, WINS
from trueavg.commands import common
from trueavg.commands.common import RoleOption, SideOption
from trueavg.commands.team.question import TeamQuestion
from trueavg.lookup.marks import read_mark
from trueavg.model.sides import SEASON_AT_BATS
from trueavg.options import Option, Question

MAX_HOME_RUNS = 1000
_USUAL = {Role.HITTER: Mark(Kind.RATE, AVG, 300), Role.PITCHER: Mark(Kind.RATE, ERA, 3000)}


class Odds(Question, frozen=True, tag="odds"):
    who: SideOption
    target: Annotated[float | str | None, common.mark("Batting title, or a mark", ".300, or a 3.00 ERA")] = None
    remaining: Annotated[
        int | None,
        common.remaining("At-bats or innings left", f"from the schedule, or a {SEASON_AT_BATS} at-bat season"),
    ] = None
    home_runs: Annotated[
        int | None, common.count("A home-run total to give odds on, for a named player", "Home runs", 1, MAX_HOME_RUNS)
    ] = None
    season: Annotated[int | None, Option("A year, like 2013", default="this season, or in winter the next")] = None
    role: RoleOption = None

    def forward(self) -> Question:
        mark = None if self.target is None else read_mark(self.target)
        return TeamQuestion(self.who, self.season, mark.size) if mark and mark.stat is WINS else self

    def target_for(self, role: Role) -> Mark:
        return _USUAL[role] if self.target is None else read_mark(self.target).for_role(role)

    def lead_for(self, role: Role) -> Mark:
        """What the reply leads with: a total of home runs, unless another target was typed."""
        target = self.target_for(role)
        return Mark(Kind.TOTAL, HR, self.home_runs) if self.home_runs and target == _USUAL[role] else target
