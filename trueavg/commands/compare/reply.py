"""The words for /compare."""

from trueavg.commands.compare.answer import CompareAnswer
from trueavg.model.hitters import Hitter
from trueavg.render import hitters, phrases
from trueavg.render import numbers as n
from trueavg.render.card import Card, Item, Json
from trueavg.render.charts import Curve, Curves
from trueavg.render.phrases import gap, gap_in_points, stat_line, writer

_TOSS_UP, _PROBABLY, _SURELY = 0.6, 0.75, 0.975


def _names(answer: CompareAnswer) -> list[str]:
    """With whatever it takes to tell the two apart."""
    sides = (answer.first, answer.second)
    names, subjects = [hitters.name(side) for side in sides], [side.subject for side in sides if side.subject]
    if len({subject.year for subject in subjects}) == 2:
        return [f"{subject.name} ({subject.year})" for subject in subjects]
    if names[0] == names[1]:
        tags = [subject.team.abbreviation for subject in subjects if subject.team]
        if len(set(tags)) < 2:
            tags = [f"debut {s.debut}" for s in subjects] or ["A", "B"]
        return [f"{name} ({tag})" for name, tag in zip(names, tags, strict=True)]
    return names


def main(answer: CompareAnswer) -> Card:
    stat, write, names = answer.stat, writer(answer.stat), _names(answer)
    chance, ahead, (low, high) = answer.chance_first_better, answer.chance_first_better_ahead, answer.edge.interval()
    leader, other, edge = *names, n.shown_gap(answer.first.belief.mean, answer.second.belief.mean)
    if chance < 0.5:
        leader, other, edge, chance, ahead, low, high = other, leader, -edge, 1 - chance, 1 - ahead, -high, -low
    title = f"{names[0]} or {names[1]} for true {stat.name}? It's a toss-up"
    if chance >= _TOSS_UP:
        verb = "almost surely has" if chance >= _SURELY else "probably has" if chance >= _PROBABLY else "may have"
        title = f"{leader} {verb} a {'higher' if stat.good > 0 else 'lower'} true {stat.name} than {other}"

    def side(name: str, hitter: Hitter) -> Item:
        line = stat_line(stat, hitter.successes, hitter.trials) if hitter.subject else ""
        estimate = phrases.talent(stat, hitter.belief.mean)
        return Item(f"{name}:" if line else name, f"{line} points to {estimate}.".lstrip())

    span = f"{gap_in_points(stat, low) + ' worse' if low < 0 else gap(stat, low)} and {gap(stat, high)} better"
    verdict = (
        f"{n.capital(n.percent(chance))} chance that {leader} is truly better in {stat.name}. The edge is about "
        f"{gap_in_points(stat, edge)}, likely between {span} (95%)."
    )
    each = n.count(answer.ahead, stat.unit)
    lines: tuple[str | Item, ...] = (
        verdict,
        Item("From here:", f"{n.percent(ahead)} that {leader} does better over {each} each, luck included."),
        side(names[0], answer.first),
        side(names[1], answer.second),
        *phrases.caveats(*hitters.sources(answer.first, answer.second)),
    )
    chart = Curves(
        f"Two curves of where each hitter's true {stat.name} may lie. {title}. {verdict}",
        write,
        (Curve(answer.first.belief, names[0], "estimate"), Curve(answer.second.belief, names[1], "rival")),
        f"True {stat.name}, with 95% shaded",
    )
    return Card(title, lines, hitters.footer(answer.first, answer.second), chart, question=answer.question)


def json(answer: CompareAnswer) -> Json:
    low, high = answer.edge.interval()
    return {
        "stat": answer.stat.key,
        "chance_first_better": answer.chance_first_better,
        "chance_first_better_ahead": answer.chance_first_better_ahead,
        "trials_ahead": answer.ahead,
        "edge": {"estimate": answer.edge.mean, "low": low, "high": high},
        "first": hitters.json(answer.first),
        "second": hitters.json(answer.second),
    }
