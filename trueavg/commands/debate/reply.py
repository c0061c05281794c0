"""The words for /debate."""

from dataclasses import replace

from trueavg.baseball.marks import Kind, Mark
from trueavg.baseball.stats import WINS
from trueavg.commands.debate.answer import Opening
from trueavg.commands.debate.question import Debate
from trueavg.commands.debate.settling import Revealed, Settlement
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Link, Poll, Text
from trueavg.render.charts import Bar, Bars
from trueavg.render.marks import deed, mark_name, mark_writer
from trueavg.render.phrases import brief_line


def _claim(mark: Mark) -> str:
    return deed(mark) + " from here" * (mark.kind is Kind.RATE)


def _question(name: str | None, mark: Mark) -> str:
    if mark.stat is WINS:
        return f"Do {f'the {name}' if name else 'they'} {_claim(mark)}?"
    return f"Does {name or 'he'} {_claim(mark)}?"


def opening(answer: Opening) -> Card:
    """Nothing here may hint at our own odds."""
    mark, source, question = answer.outlook.mark, answer.source, _question(answer.name, answer.outlook.mark)
    if mark.stat is WINS:
        standing = f"They are {answer.successes}-{answer.trials - answer.successes}."
    elif not answer.trials:
        standing = f"He has no {'innings' if mark.stat.per_out else n.plural(mark.stat.unit)} yet."
    elif mark.kind is Kind.TOTAL:
        standing = f"He has {answer.successes:,.0f}."
    else:
        standing = phrases.standing_line(mark.stat, answer.successes, answer.trials)
    counts = f"The next {phrases.units(mark.stat, answer.outlook.remaining)} count."
    if source:
        span = "The whole of" if mark.kind is Kind.TOTAL else "Everything from now to the end of"
        counts = f"{span} the {source.year} regular season counts."
    lines = (f"{standing} {counts}", "Make your call first, then reveal our odds.")
    buttons = (Link("Reveal", answer.reveal), *([Link("Settle it", answer.settle)] if answer.settle else []))
    again, footer = (
        Debate(answer.reveal.who, mark.key, None if mark.stat is WINS else mark.stat.role.value),
        phrases.footer(source) if source else "",
    )
    return Card(question, lines, footer, None, buttons, again, poll=Poll(question, ("Yes", "No")))


def later(answer: Revealed | Settlement) -> Card:
    return _reveal(answer) if isinstance(answer, Revealed) else _settlement(answer)


def _reveal(answer: Revealed) -> Card:
    call, mark, chance = answer.question, answer.mark, answer.question.chance / 10_000
    expected, low, high = (
        mark_writer(mark)(replace(mark, size=size).value) for size in (call.expected, call.low, call.high)
    )
    odds = n.chance(chance) if call.chance >= 100 else "under 1% chance"
    title = f"Our call: {odds} for {answer.name or ('them' if mark.stat is WINS else 'him')} to {_claim(mark)}"
    bars = (Bar("Yes", chance, "estimate"), Bar("No", 1 - chance, "expected"))
    when = "from here" if mark.kind is Kind.RATE else "in all"
    heading = f"{answer.name or call.who.replace('/', '-for-')}: {mark_name(mark)} {when}, {call.season}?"
    chart = Bars(heading, f"Our chances for Yes and No. {title}.", n.percent, bars)
    lines = (f"We expect {expected}, likely {low} to {high}.",)
    return Card(title, lines, f"As of {n.day(call.began)}, {call.began.year}.", chart, question=call)


def _settlement(answer: Settlement) -> Card:
    call, mark, name, yes = answer.question, answer.mark, answer.name, answer.yes_leads
    figure = f"{brief_line(mark.stat, answer.successes, answer.trials)} since {n.day(call.began)}"
    fact = (
        f"{name} {'went' if answer.decided else 'is'} {figure}"
        if answer.trials
        else f"{name} has no {n.plural(mark.stat.unit)} since {n.day(call.began)}"
    )
    if mark.kind is Kind.TOTAL:
        total = n.count(answer.successes, mark.stat.total[0])
        fact = f"{name} {'finished with' if answer.source.final else 'have' if mark.stat is WINS else 'has'} {total}"
    side = "Yes" if yes else "No"
    verdict = f"Final: {side} wins." if answer.decided else f"{side} leads."
    title = f"{verdict if yes is not None else 'No result:' if answer.decided else 'Too soon:'} {fact}"

    lines: list[Text] = [_question(name, mark)]
    if any(call.votes):
        lines.append(Item("The server:", f"{call.votes[0]:,} for Yes, {sum(call.votes[1:]):,} for No."))
    lines.append(Item("We said:", f"{n.percent(answer.shares['TrueAvg'])} for Yes."))
    if yes is not None:
        lines.append(Item("Who was right:" if answer.decided else "Right so far:", _who(answer)))
    bars = tuple(Bar(who, share, "estimate" if who == "TrueAvg" else "rival") for who, share in answer.shares.items())
    heading = f"{name}: share for Yes on {mark_name(mark)}, {call.season}"
    chart = Bars(heading, f"How far each leaned to Yes. {title}.", n.percent, bars) if len(bars) > 1 else None
    return Card(title, tuple(lines), phrases.footer(answer.source), chart, question=call)


def _who(answer: Settlement) -> str:
    if len(answer.shares) == 1:
        return "the bot." if answer.right else "not the bot."
    names = {"The server": "the server, not the bot.", "TrueAvg": "the bot, not the server."}
    return (
        "both the server and the bot." if answer.right[1:] else names[answer.right[0]] if answer.right else "neither."
    )
