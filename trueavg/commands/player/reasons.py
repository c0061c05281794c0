"""The words behind /player's Why and Show the math."""

from collections.abc import Mapping

from trueavg.baseball.roles import Role
from trueavg.baseball.stats import Stat
from trueavg.commands.player.explanation import Explanation, Fortune
from trueavg.commands.player.result import PlayerAnswer
from trueavg.render import numbers as n
from trueavg.render import sceptic
from trueavg.render.card import Card, Item, Text
from trueavg.render.phrases import change, minor_line, stat_line, writer

_BEFORE = {"record": "his record", "age": "his age", "park": "his ballpark", "role": "how he is used"}
_BEFORE |= {"contact": "his kind of contact", "minors": "his minor-league record"}
"""Any other group of evidence goes by its own name."""
_SKILLS = {
    Role.HITTER: {
        "walk": ("walking less", "walking more"),
        "strikeout": ("striking out less", "striking out more"),
        "homer": ("less power", "more power"),
        "hit_in_play": ("fewer balls falling in", "more balls falling in"),
        "extra_bases": ("fewer doubles", "more doubles"),
    },
    Role.PITCHER: {
        "walk": ("fewer walks", "more walks"),
        "strikeout": ("fewer strikeouts", "more strikeouts"),
        "homer": ("fewer homers", "more homers"),
        "hit_in_play": ("fewer balls falling in", "more balls falling in"),
    },
}
_REST = "everything else"
_UNRECORDED = {"sac_fly": "sacrifice flies", "hit_by_pitch": "hit batters", "bunt": "sacrifice bunts"}


def _steps(behind: Explanation) -> tuple[dict[str, float], dict[str, float]]:
    """By name, as printed. They lead from the league's printed figure to the expected one, and on to the estimate."""
    answer, j, reasons = behind.answer, behind.answer.judgement, behind.reasons
    names = _BEFORE | {skill: _SKILLS[j.stat.role][skill][more] for skill, more in reasons.more.items()}
    names |= {"typed": "these at-bats", "other": _REST, "contact now": "this season's contact"}
    names["league"] = f"that year's league-wide {'rise' if reasons.during.get('league', 0) > 0 else 'drop'}"
    names |= {"role": "being a starter"} if answer.estimates.priors.starting[0] > 0.5 else {}
    if answer.outsider or answer.rookie:
        outsider = "being a pitcher" if j.stat.role is Role.HITTER else "being a position player"
        names["record"] = outsider if answer.outsider else "being a rookie"
    before = n.rounded_to_gap(reasons.before, j.expected.mean, reasons.league, j.stat.grain)
    during = n.rounded_to_gap(reasons.during, j.believed.mean, j.expected.mean, j.stat.grain)
    return {names.get(k, k): size for k, size in before.items()}, {names[k]: size for k, size in during.items()}


def _listed(stat: Stat, steps: Mapping[str, float]) -> str:
    return (
        ", ".join(f"{change(stat, size)} for {name}" for name, size in steps.items() if n.points(abs(size)))
        or "no change"
    )


def why(answer: PlayerAnswer) -> Card:
    j, write, behind = answer.judgement, writer(answer.judgement.stat), Explanation(answer)
    before, during = _steps(behind)
    steps = before | during
    biggest = sorted(steps.keys() - {_REST}, key=lambda name: (-abs(steps[name]), name))[:3]
    shown = {name: steps.pop(name) for name in biggest if abs(steps[name]) >= j.stat.step / 12}
    sums = f"{_listed(j.stat, shown | {_REST: sum(steps.values())})}. That makes {write(j.believed.mean)}."
    lines: list[Text] = [Item(f"From the league's {write(behind.reasons.league)}:", sums)]
    if j.trials and not answer.typed:
        lines.insert(
            0, Item("His line:", f"{stat_line(j.stat, j.successes, j.trials)}{f', {j.who.team}' * bool(j.who.team)}.")
        )
    if basics := behind.fundamentals:
        (strikeouts, usual_strikeouts), (walks, usual_walks) = (map(n.rate, basics[key]) for key in ("k", "bb"))
        text = f"{strikeouts} strikeouts and {walks} walks. The league had {usual_strikeouts} and {usual_walks}."
        lines.append(
            Item("What he controls:", f"{text} With his homers, that is {n.a(n.decimal(basics['fip'][0]))} FIP.")
        )
    lines += [Item("In the minors:", minor_line(*behind.minor_line))] if behind.minor_line else []
    if (pop_ups := behind.pop_ups) is not None:
        how = "about as often as" if abs(pop_ups) < 0.01 else "more than" if pop_ups > 0 else "less than"
        lines.append(Item("His contact:", f"he pops up {how} most hitters."))
    lines += [_fortune(j.stat.role, fortune) for fortune in behind.fortunes]
    lines += [sceptic.precedent_line(behind.precedent)] if behind.precedent else []
    lines += [sceptic.patience_line(j.stat, behind.patience, answer.source.final)] if behind.patience else []
    if behind.unrecorded:
        lines.append(f"Left out, as nobody kept count: {' and '.join(_UNRECORDED[o] for o in behind.unrecorded)}.")
    return Card(f"Why {write(j.believed.mean)} for {j.who.name}?", tuple(lines), sceptic.notice(behind.precedent))


def _fortune(role: Role, fortune: Fortune) -> Item:
    seen, usual, who = fortune.seen, fortune.believed, "he" if role is Role.HITTER else "batters"
    texts = {
        "hit_in_play": f"{who} hit {n.average(seen)} on balls in play, where we expect {n.average(usual)}.",
        "homer": f"{n.rate(seen)} of balls hit off him were homers, where we expect {n.rate(usual)}.",
        "scoring": f"he stranded {n.percent(1 - seen)} of runners, where we expect {n.percent(1 - usual)}.",
    }
    return Item("Luck:" if fortune.lucky else "Bad luck:", texts[fortune.skill])


def math(answer: PlayerAnswer) -> Card:
    j, write, behind = answer.judgement, writer(answer.judgement.stat), Explanation(answer)
    before, during = _steps(behind)
    method = (
        "Strikeouts, walks, homers and hits on balls in play are each pulled towards what we expected by their own "
        "amount: strikeouts settle in weeks, and balls in play take years."
    )
    if answer.typed:
        method = "A typed line has only hits and at-bats, so they are simply added to those."
    watched = (
        f"{n.about(j.expected.strength / 3)} innings"
        if j.stat.per_out
        else f"{n.about(j.expected.strength)} {n.plural(j.stat.unit)}"
    )
    lines = (
        Item("The league:", f"{write(behind.reasons.league)} before {j.year}."),
        Item("Before the season:", f"{_listed(j.stat, before)}. That gives {write(j.expected.mean)}."),
        Item("This season:", f"{_listed(j.stat, during)}. That gives {write(j.believed.mean)}."),
        f"We were as sure of {write(j.expected.mean)} as if we had watched him do it over {watched}. {method}",
    )
    return Card(
        f"The math behind {j.who.name}'s {write(j.believed.mean)}", lines, "The likely range holds 95% of our belief."
    )
