"""The words for /split."""

from trueavg.baseball.roles import Role
from trueavg.commands.split.answer import SplitAnswer
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Row, Rows
from trueavg.render.phrases import change, writer
from trueavg.sources import bundle

_HANDS = {"L": "Left-handed", "R": "Right-handed", "S": "Switch"}


def main(answer: SplitAnswer) -> Card:
    stat, split, him, write = answer.stat, answer.split, answer.subject, writer(answer.stat)
    beliefs, observed = answer.beliefs, answer.observed
    true = phrases.true_talent(stat, beliefs[0].mean)
    title = f"{him.name} {split.where}, {him.year}: {true}"
    if observed[0] is not None:
        title = f"{him.name}: {write(observed[0])} {split.where} in {him.year}, {true} there"
    other = f"{n.capital(split.elsewhere)}: true {write(beliefs[1].mean)}."
    lines: list[Text] = [f"{phrases.likely(beliefs[0], write)} {other}", _gap(answer)]
    footer = [phrases.footer(answer.source)]
    if answer.afterwards is not None and observed[0] is not None:
        who, did = ("Hitters", "hit") if him.role is Role.HITTER else ("Pitchers", "allowed")
        who = f"{_HANDS[answer.subject.hand]} {who.lower()}" if split.axis == "lefties" else who
        near = write(round(20 * observed[0]) / 20)
        lines.append(f"{who} near {near} {split.where} {did} {write(answer.afterwards)} there afterwards.")
        footer.append("Past starts: Retrosheet.")
    if answer.trouble:
        cause = "" if answer.trouble in footer[0] else f": {answer.trouble}"
        footer.append(f"We can't get his splits{cause}. Type one in line.")
    rows = tuple(map(Row, split.labels, observed, beliefs))
    alt = f"His raw {stat.name} {split.where} and {split.elsewhere}, each joined to our estimate. {title}."
    chart = Rows(
        f"{him.name}: {stat.name}, {him.year}", alt, write, rows, "Season" if answer.source.final else "So far"
    )
    return Card(title, tuple(lines), " ".join(footer), chart, (Link("Why", answer.question, "why"),), answer.question)


def _gap(answer: SplitAnswer) -> Item:
    stat, gaps = answer.stat, answer.gaps
    whole = sum(gaps.values())
    parts = n.rounded_to_gap(gaps, whole, 0, stat.grain)
    usual = "usual for his park" if answer.split.axis == "home" else "usual"
    names = {"usual": usual, "own": "his own", "luck": "luck"}
    text = ", ".join(f"{change(stat, size)} {names[name]}" for name, size in parts.items())
    return Item(f"{'His' if 'luck' in gaps else 'A true'} gap of {change(stat, sum(parts.values()))}:", f"{text}.")


def why(answer: SplitAnswer) -> Card:
    stat, split, found, write = answer.stat, answer.split, answer.estimates, writer(answer.stat)
    places = zip((split.where, split.elsewhere), answer.lines, strict=True)
    lines: list[Text] = [
        Item(f"{n.capital(at)}:", f"{phrases.stat_line(stat, *line)}.") for at, line in places if line[1]
    ]
    source = "comes from his career's splits" if answer.career else "comes from this season's splits"
    source = source if answer.career or answer.lines[0][1] else "is unknown, as we have no line of his there"
    lines += [
        Item("Overall", f"he is at a true {write(found.talent[0])}."),
        Item("The usual gap", f"for a player like him is {change(stat, found.usual_gap[0])}."),
        Item("His own gap", f"{source}. Such gaps are nearly all luck until they have lasted for years."),
    ]
    return Card(f"Why {write(answer.beliefs[0].mean)} {split.where}?", tuple(lines), bundle.starts().notice)


def json(answer: SplitAnswer) -> Json:
    inside, outside = (
        {"successes": line[0], "trials": line[1], "observed": seen, **phrases.belief_json(belief)}
        for line, seen, belief in zip(answer.lines, answer.observed, answer.beliefs, strict=True)
    )
    him, source = answer.subject, phrases.source_json(answer.source)
    source["notes"] += [f"We can't get his splits: {answer.trouble}."] if answer.trouble else []
    named = {"name": him.name, "season": him.year, "role": him.role, "stat": answer.stat.key, "split": answer.split.key}
    rest = {
        "opposite": outside,
        "talent": float(answer.estimates.talent[0]),
        "gap": answer.gaps,
        "afterwards": answer.afterwards,
    }
    return named | inside | rest | source
