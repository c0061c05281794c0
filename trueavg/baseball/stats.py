"""The stats on offer. To add one, add a row, then run scripts/fit.py to fit its range."""

from dataclasses import dataclass, replace
from typing import Literal

from stats.formula import Formula, Ratio
from stats.outcomes import AT_BATS, HITS, MAIN_SKILLS, OUTCOMES
from trueavg.baseball.roles import Role


@dataclass(frozen=True, eq=False, kw_only=True)
class Stat(Formula):
    """A formula, and how fans speak of it."""

    key: str
    role: Role = Role.HITTER
    name: str
    step: float
    """A gap that fans would notice."""
    counted: str = ""
    unit: str = "plate appearance"
    """Singular nouns for a success and a trial. A stat whose successes can't be counted has no `counted`."""
    line_form: str = "{counted} in {units}"
    """How a line reads. It may also use the bare numbers, as `successes` and `trials`."""
    talent_noun: str = ""
    """What follows the figure in "a .273 hitter", if not its name."""
    form: Literal["average", "percent", "decimal"] = "average"
    """As .273, 18.0% or 3.25."""
    good: int = 1
    """−1 if lower is better."""
    landmark: float | None = None
    """The figure that a hot start is held to."""
    from_typed_line: bool = False
    """Whether it is what a typed line gives: 12-for-30, or 4 ER in 24 IP."""
    aliases: tuple[str, ...] = ()
    total: tuple[str, ...] = ()
    """What its successes are called as a season's total, the proper noun first. Empty if fans don't total them."""
    skills: tuple[str, ...] = ()
    """Those that make sense to a fan as a reason for it."""

    @property
    def grain(self) -> int:
        """The thousandths in its last printed digit."""
        return 10 if self.form == "decimal" else 1

    def of_line(self, successes: float, trials: int) -> float | None:
        return self.scale * successes / trials if trials else None


def _share(*outcomes: str, over: tuple[str, ...] = OUTCOMES) -> tuple[Ratio]:
    return (Ratio(dict.fromkeys(outcomes, 1), over),)


_ON_BASE = _share(*HITS, "walk", "hit_by_pitch", over=OUTCOMES[:-1])
_BASES = (Ratio({"single": 1, "double": 2, "triple": 3, "homer": 4}, AT_BATS),)
_WEIGHTS = {"walk": 0.69, "hit_by_pitch": 0.72, "single": 0.89, "double": 1.27, "triple": 1.62, "homer": 2.10}
_CONTACT = ("strikeout", "homer", "hit_in_play")
_IN_PLAY = ("single", "double", "triple")

# fmt: off
HITTING = {stat.key: stat for stat in (
    Stat(_share(*HITS, over=AT_BATS), key="avg", name="batting average", step=0.030, counted="hit", unit="at-bat",
         line_form="{successes:,}-for-{trials:,}", talent_noun="hitter", landmark=0.300, from_typed_line=True,
         aliases=("ba", "average"), total=("hit", "h", "knock", "base hit"), skills=_CONTACT),
    Stat(_ON_BASE, key="obp", name="OBP", step=0.030, counted="time on base",
         aliases=("on-base", "on-base percentage"), skills=("walk", *_CONTACT)),
    Stat(_BASES, key="slg", name="SLG", step=0.060, counted="total base", unit="at-bat",
         aliases=("slugging", "slugging percentage"), total=("total base", "tb"), skills=(*_CONTACT, "extra_bases")),
    Stat(_ON_BASE + _BASES, key="ops", name="OPS", step=0.080, aliases=("on-base plus slugging",), skills=MAIN_SKILLS),
    Stat((Ratio(_WEIGHTS, OUTCOMES[:-1]),), key="woba", name="wOBA", step=0.030, skills=MAIN_SKILLS,
         aliases=("weighted on-base average", "overall", "all-round")),
    Stat(_share("homer"), key="hr", name="home-run rate", step=0.010, counted="homer", form="percent",
         aliases=("home run", "homer"), total=("home run", "hr", "homer", "bomb", "dinger", "tater"),
         skills=("homer",)),
    Stat(_share("strikeout"), key="k", name="strikeout rate", step=0.040, counted="strikeout", form="percent", good=-1,
         aliases=("so",), total=("strikeout", "k", "so"), skills=("strikeout",)),
    Stat(_share("walk"), key="bb", name="walk rate", step=0.020, counted="walk", form="percent",
         total=("walk", "bb"), skills=("walk",)),
    Stat(_share(*_IN_PLAY, over=(*_IN_PLAY, "out", "sac_fly")), key="babip", name="BABIP", step=0.030, counted="hit",
         unit="ball in play", skills=("hit_in_play",)),
)}
PITCHING = {stat.key: replace(stat, role=Role.PITCHER) for stat in (
    Stat(_share("earned_run", over=("out_made",)), 27, key="era", name="ERA", step=0.75, counted="earned run",
         unit="out", line_form="{successes:,} ER in {units}", form="decimal", good=-1, landmark=3.0,
         from_typed_line=True, aliases=("earned run average",), skills=("walk", *_CONTACT)),
    Stat(_share(*HITS, "walk", over=("out_made",)), 3, key="whip", name="WHIP", step=0.15, counted="runner",
         unit="out", form="decimal", good=-1, skills=("walk", *_CONTACT)),
    replace(HITTING["k"], good=1, unit="batter"),
    replace(HITTING["bb"], good=-1, unit="batter"),
    replace(HITTING["hr"], good=-1, unit="batter"),
    replace(HITTING["avg"], name="average against", good=-1, talent_noun="", landmark=None, from_typed_line=False,
            aliases=("batting average", "baa", "ba", "average", "opponent average")),
    replace(HITTING["babip"], good=-1),
)}
# fmt: on
STATS = {Role.HITTER: HITTING, Role.PITCHER: PITCHING}
AVG, HR, WOBA, ERA = HITTING["avg"], HITTING["hr"], HITTING["woba"], PITCHING["era"]
STAT_NAMES = {key: (HITTING.get(key) or PITCHING[key]).name for key in HITTING | PITCHING}
USUAL = {Role.HITTER: AVG, Role.PITCHER: ERA}
OVERALL = {Role.HITTER: WOBA, Role.PITCHER: ERA}
SLASH_LINES = {Role.HITTER: (AVG, HITTING["obp"], HITTING["slg"]), Role.PITCHER: (ERA, PITCHING["whip"], PITCHING["k"])}
WINS = Stat((), key="wins", name="winning rate", step=0.05, counted="win", unit="game", total=("win", "w"))
"""A team's. It has only wording: no plate appearance decides it."""
FIP = Formula((Ratio({"homer": 13, "walk": 3, "hit_by_pitch": 3, "strikeout": -2}, ("out_made",)),), 3)
"""Less its constant, which makes a league's FIP equal its ERA."""
