"""The words, picture and JSON for a batter against a pitcher."""

from stats.matchup import EVENTS
from trueavg.model.matchup import Meeting
from trueavg.render import numbers as n
from trueavg.render.card import Item, Json
from trueavg.render.charts import Bar, Bars

NAMES = {"hit": "Hit", "on_base": "On base", "strikeout": "Strikeout", "homer": "Homer"}


def chances(meeting: Meeting) -> dict[str, tuple[float, float]]:
    """Theirs and the league's, in the order shown."""
    return {name: (meeting.chances[EVENTS.index(name)], meeting.league[EVENTS.index(name)]) for name in NAMES}


def write(chance: float) -> str:
    return n.rate(chance) if chance < 0.095 else n.percent(chance)


def record_line(meeting: Meeting) -> list[Item]:
    if (record := meeting.record) is None:
        return []
    if not record.at_bats:
        return [Item("No at-bats", "against him before.")]
    line = n.line(record.hits, record.at_bats) + f", {record.homers} HR" * bool(record.homers)
    hit, _ = chances(meeting)["hit"]
    before, after = n.rate(hit - meeting.moved), n.rate(hit)
    effect = "changes nothing" if before == after else f"moves a hit from {before} to {after}"
    return [Item(f"{line} against him", f"{effect}.")]


def chances_chart(meeting: Meeting, when: str) -> Bars:
    bars = tuple(Bar(NAMES[name], ours, "estimate", usual) for name, (ours, usual) in chances(meeting).items())
    pair, each = f"{meeting.batter.name} vs. {meeting.pitcher.name}", (f"{b.label} {write(b.value)}" for b in bars)
    alt = f"{pair}: the chances {when}, beside the league's. {', '.join(each)}."
    years = " and ".join(dict.fromkeys(str(him.year) for him in (meeting.batter, meeting.pitcher)))
    return Bars(f"{pair}: {years}", alt, write, bars, max(0.5, *(bar.value for bar in bars)))


def meeting_json(meeting: Meeting) -> Json:
    found, record = chances(meeting), meeting.record
    return {
        "batter": meeting.batter.name,
        "pitcher": meeting.pitcher.name,
        **{name: float(ours) for name, (ours, _) in found.items()},
        "league": {name: float(usual) for name, (_, usual) in found.items()},
        "record": record and {"hits": record.hits, "at_bats": record.at_bats, "moved": meeting.moved},
    }
