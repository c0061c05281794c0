"""The words for /compare."""

from collections.abc import Sequence

from trueavg.baseball.names import surname
from trueavg.commands.compare.answer import CompareAnswer
from trueavg.render import numbers as n
from trueavg.render import phrases, sides
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Curve, Curves
from trueavg.render.phrases import stat_line, writer

_TOSS_UP, _PROBABLY, _SURELY = 0.6, 0.75, 0.975


def _names(answer: CompareAnswer) -> list[str]:
    """With whatever it takes to tell the two apart."""
    both = answer.contest.sides
    names, subjects = [sides.name(side) for side in both], [side.subject for side in both if side.subject]
    if len({subject.year for subject in subjects}) == 2:
        return [f"{subject.name} ({subject.year})" for subject in subjects]
    if names[0] == names[1]:
        tags = [subject.team.abbreviation for subject in subjects if subject.team]
        if len(set(tags)) < 2:
            tags = [f"debut {s.debut}" for s in subjects] or ["A", "B"]
        return [f"{name} ({tag})" for name, tag in zip(names, tags, strict=True)]
    return names


def _leader(names: Sequence[str], chance_first: float) -> tuple[str, float]:
    return (names[0], chance_first) if chance_first >= 0.5 else (names[1], 1 - chance_first)


def main(answer: CompareAnswer) -> Card:
    contest, stat, names = answer.contest, answer.contest.stat, _names(answer)
    (leader, chance), write, short = _leader(names, contest.chance_first_better), writer(stat), _short_names(answer)
    title = f"{names[0]} or {names[1]} for true {stat.name}? It's a toss-up"
    if chance >= _TOSS_UP:
        verb = "almost surely has" if chance >= _SURELY else "probably has" if chance >= _PROBABLY else "may have"
        other = names[leader == names[0]]
        title = f"{leader} {verb} a {'higher' if stat.good > 0 else 'lower'} true {stat.name} than {other}"
        title += ", for his era" * bool(contest.leagues)

    favourite = _leader(short, contest.chance_first_better)[0]
    lines: list[Text] = [f"{n.capital(n.percent(chance))} chance that it's {favourite}."]
    for name, side, belief in zip(short, contest.sides, contest.beliefs, strict=True):
        so_far = "" if side.observed is None else f"{write(side.observed)} → "
        lines.append(Item(f"{name}:", f"{so_far}true {write(belief.mean)}"))
    if common := contest.common_league:
        lines.append(f"Each is judged against his own league, then moved to a {write(common)} one.")
    extras = []
    if answer.all_round:
        best, sure = _leader(short, answer.all_round.chance_first_better)
        extras.append(
            Item(
                f"All-round ({answer.all_round.stat.name}):",
                f"{best}, {n.percent(sure)}." if sure >= _TOSS_UP else "a toss-up.",
            )
        )
    best, sure = _leader(short, answer.chance_first_better_ahead)
    when = f"In {answer.next_season}:" if answer.next_season else "From here:"
    over = phrases.units(stat, answer.trials_ahead)
    if not answer.next_season and any(side.subject and side.subject.source.final for side in contest.sides):
        when = "In a replay:"
    extras.append(Item(when, f"{n.percent(sure)} that {best} does better over {over}."))

    years = {side.subject.year for side in contest.sides if side.subject}
    heading = f"True {stat.name}" + (f", in a {write(common)} league" if common else "".join(f", {y}" for y in years))
    curves = (Curve(contest.beliefs[0], names[0], "estimate"), Curve(contest.beliefs[1], names[1], "rival"))
    chart = Curves(
        heading, f"Two curves of where each one's true {stat.name} may lie. {title}. {lines[0]}", write, curves
    )
    buttons = (Link("Why", answer.question, "why"),)
    return Card(
        title, tuple(lines), sides.footer(*contest.sides), chart, buttons, answer.question, extras=tuple(extras)
    )


def _short_names(answer: CompareAnswer) -> list[str]:
    """Last names, where those tell them apart."""
    both = answer.contest.sides
    names = [surname(side.subject.name) if side.subject else sides.name(side) for side in both]
    years = [str(side.subject.year) for side in both if side.subject]
    return names if names[0] != names[1] else years if len(set(years)) == 2 else _names(answer)


def why(answer: CompareAnswer) -> Card:
    contest, stat, names, write = answer.contest, answer.contest.stat, _names(answer), writer(answer.contest.stat)
    lines: list[Text] = []
    for i, (name, side) in enumerate(zip(names, contest.sides, strict=True)):
        league = f" in a {write(contest.leagues[i])} league" if contest.leagues else ""
        line = f"{stat_line(stat, side.successes, side.trials)} points to" if side.subject else "points to"
        lines.append(Item(name + ":" * bool(side.subject), f"{line} {phrases.talent(stat, side.belief.mean)}{league}."))
    ends = [f"{names[end < 0]} by {write(abs(end))}" for end in contest.edge.interval()]
    lines.append(Item("The true gap", f"could be anything from {ends[0]} to {ends[1]}."))
    if overall := answer.all_round:
        values = " to ".join(writer(overall.stat)(belief.mean) for belief in overall.beliefs)
        lines.append(Item("All-round:", f"true {overall.stat.name} is {values}."))
    return Card("Why?", tuple(lines))


def json(answer: CompareAnswer) -> Json:
    contest, overall = answer.contest, answer.all_round
    low, high = contest.edge.interval()
    return {
        "role": contest.stat.role,
        "stat": contest.stat.key,
        "chance_first_better": contest.chance_first_better,
        "chance_first_better_ahead": answer.chance_first_better_ahead,
        "trials_ahead": answer.trials_ahead,
        "season_ahead": answer.next_season,
        "edge": {"estimate": contest.edge.mean, "low": low, "high": high},
        "leagues": contest.leagues,
        "all_round": overall and {"chance_first_better": overall.chance_first_better},
        "first": sides.json(contest.sides[0]),
        "second": sides.json(contest.sides[1]),
    }
