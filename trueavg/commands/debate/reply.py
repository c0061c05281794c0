"""The words for /debate."""

from msgspec.structs import replace

from trueavg.baseball.stats import AVG
from trueavg.commands.debate.answer import DebateAnswer
from trueavg.commands.debate.question import Debate
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Link, Poll
from trueavg.render.charts import Finishes
from trueavg.render.hitters import TYPED_PRIOR
from trueavg.render.phrases import stat_line


def _question(answer: DebateAnswer) -> str:
    return f"Does {answer.name or 'he'} hit {n.average(answer.call.target / 1000)} or better from here?"


def opening(answer: DebateAnswer) -> Card:
    """Nothing here may hint at the bot's own odds."""
    call = answer.call
    standing = f"He is {stat_line(AVG, call.hits, call.at_bats)}." if call.at_bats else "He has no at-bats yet."
    buttons = [Link("Reveal", call)]
    if call.player:
        standing += f" Every at-bat from now to the end of the {call.season} regular season counts."
        buttons.append(Link("Settle it", replace(call, settle=True)))
    else:
        standing += f" His next {call.remaining:,} at-bats count."
    return Card(
        _question(answer),
        (standing, "Make your call first, then reveal my odds.", *phrases.caveats(*filter(None, [answer.source]))),
        phrases.credit(answer.source) if answer.source else "",
        buttons=tuple(buttons),
        question=Debate(call.player or f"{call.hits}/{call.at_bats}", call.target / 1000),
        poll=Poll(_question(answer), ("Yes", "No")),
    )


def later(answer: DebateAnswer) -> Card:
    return _reveal(answer) if answer.since is None else _settlement(answer, *answer.since)


def _reveal(answer: DebateAnswer) -> Card:
    call, odds, (low, high) = answer.call, n.chance(answer.chance), answer.ahead.interval()
    title = f"My call: {odds} that {answer.name or 'he'} hits {n.average(call.target / 1000)} or better from here"
    line = (
        f"At {stat_line(AVG, call.hits, call.at_bats)} I make him {phrases.talent(AVG, call.estimate)}. "
        f"Over about {n.count(call.remaining, 'more at-bat')}, "
        f"he likely hits between {n.average(low)} and {n.average(high)} (95%)."
    )
    alt = f"The averages he could hit from here, with the target marked. {title}."
    chart = Finishes.of_average(alt, answer.ahead, call.target, n.capital(odds), "Batting average from here")
    prior = "He starts from his own record." if call.player else TYPED_PRIOR
    return Card(title, (line,), f"As of {n.day(call.began)}, {call.began.year}. {prior}", chart, question=call)


def _settlement(answer: DebateAnswer, hits: int, at_bats: int) -> Card:
    call, name, yes, sources = answer.call, answer.name, answer.yes_leads, [*filter(None, [answer.source])]
    final, since = any(source.final for source in sources), f"since {n.day(call.began)}"
    said = f"{n.odds(answer.chance)} for Yes, expecting {n.average(call.estimate)}."
    title = f"No result: {name} never batted again" if final else f"Too soon: {name} has no at-bats {since}"
    if yes is not None:
        side, line = "Yes" if yes else "No", stat_line(AVG, hits, at_bats)
        title = (
            f"Final: {side} wins. {name} went {line} {since}" if final else f"{side} leads. {name} is {line} {since}"
        )
        miss = n.points(hits / at_bats) - n.points(call.estimate)
        off = f"{n.count(abs(miss), 'point')} too {'low' if miss > 0 else 'high'}" if miss else "spot on"
        leaned = "right" if (answer.chance >= 0.5) == yes else "wrong"
        said += f" {'That was' if final else 'So far that is'} {off}, and I leaned the {leaned} way."
    lines: tuple[str | Item, ...] = (_question(answer), Item("My call then:", said), *phrases.caveats(*sources))
    return Card(title, lines, " ".join(map(phrases.credit, sources)), question=call)
