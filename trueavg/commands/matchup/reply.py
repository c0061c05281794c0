"""The words for /matchup."""

from stats.matchup import EVENTS, HALF_WEIGHTS
from trueavg.baseball.stats import AVG, PITCHING
from trueavg.commands.matchup.answer import MatchupAnswer
from trueavg.commands.player.question import Player
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.matchup import NAMES, chances, chances_chart, meeting_json, record_line, write
from trueavg.sources import bundle

_EVENTS = {"hit": "a hit", "on_base": "reaching base", "strikeout": "a strikeout", "homer": "a homer"}
_HANDS = {"L": "left-handed", "R": "right-handed", "S": "from both sides"}


def main(answer: MatchupAnswer) -> Card:
    meeting, found = answer.meeting, chances(answer.meeting)
    pair = (meeting.batter, meeting.pitcher)
    names = (him.name if pair[0].year == pair[1].year else f"{him.name} ({him.year})" for him in pair)
    event = answer.question.event or "hit"
    title = f"{' vs. '.join(names)}: {write(found[event][0])} chance of {_EVENTS[event]} each time up"
    lines: list[Text] = [Item(NAMES[k], f"{write(ours)} (league {write(usual)})") for k, (ours, usual) in found.items()]
    lines += [f"{n.percent(meeting.hit_in_game)} for at least one hit in the game.", *record_line(meeting)]
    footer = phrases.footer(*(him.source for him in pair))
    if answer.trouble:
        footer += f" We can't get their record: {answer.trouble}. Type it in line."
    buttons = (Link(him.name[:80], Player(him.key, him.year, role=him.role.value)) for him in pair)
    chart, why = chances_chart(meeting, "in one plate appearance"), Link("Why", answer.question, "why")
    return Card(title, tuple(lines), footer, chart, (why, *buttons), answer.question)


def why(answer: MatchupAnswer) -> Card:
    meeting, half = answer.meeting, HALF_WEIGHTS[EVENTS.index("hit")]
    batter, pitcher, bats, throws = meeting.batter, meeting.pitcher, meeting.batter.hand, meeting.pitcher.hand
    allows = n.average(pitcher.belief(PITCHING[AVG.key]).mean)
    lines = (
        Item(batter.name, f"is {phrases.true_talent(AVG, batter.belief(AVG).mean)}, and bats {_HANDS[bats]}."),
        Item(pitcher.name, f"allows a true {allows}, and throws {_HANDS[throws]}."),
        Item("The hands", f"favour the {'pitcher' if bats == throws else 'batter'}."),
        Item("Their record", f"would need about {half:,} meetings to count as much as all that."),
        "A walk is not a hit, so the chance of a hit is below a batting average.",
    )
    return Card("Why?", lines, bundle.starts().notice)


def json(answer: MatchupAnswer) -> Json:
    meeting = answer.meeting
    notes = phrases.caveats(meeting.batter.source, meeting.pitcher.source)
    notes += [f"We can't get their record: {answer.trouble}."] if answer.trouble else []
    return meeting_json(meeting) | {"season": meeting.batter.year, "hit_in_game": meeting.hit_in_game, "notes": notes}
