"""The words for /odds."""

from dataclasses import replace

from msgspec import structs

from trueavg.baseball.marks import Kind
from trueavg.commands.odds.answer import OddsAnswer
from trueavg.lookup.marks import read_mark
from trueavg.model.batting_title import SEASONS, TRIPS_A_GAME, Race
from trueavg.model.outlook import Outlook
from trueavg.model.sides import SEASON_AT_BATS, SEASON_INNINGS
from trueavg.render import numbers as n
from trueavg.render import phrases, sides
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Bar, Bars, Chart, Curve, Curves
from trueavg.render.marks import deed, finishes_chart, mark_name, mark_writer
from trueavg.render.phrases import brief_line, stat_line, writer


def main(answer: OddsAnswer) -> Card:
    title, lines, chart = _race(answer, answer.race) if answer.race else (_fact if answer.finished else _chance)(answer)
    footer = sides.footer(answer.side)
    if answer.side.subject is None and answer.question.remaining is None:
        season = f"{SEASON_INNINGS}-inning" if answer.side.stat.per_out else f"{SEASON_AT_BATS} at-bat"
        footer += f" We assumed a {season} season: set remaining to change that."
    if answer.race:
        footer += f" By today's rule of {TRIPS_A_GAME} plate appearances a game."
    if answer.finished and answer.question.remaining:
        footer += " The season is over, so we ignored remaining."
    extras = _other_marks(answer) if answer.question.home_runs else []
    buttons = [Link("Why", answer.question, "why")]
    him, asked = answer.side.subject, answer.question
    if him and him.two_way and not asked.home_runs and not (asked.target and read_mark(asked.target).role):
        buttons.append(
            Link(f"His {him.role.other.group}", structs.replace(asked, role=him.role.other.value, remaining=None))
        )
    return Card(title, tuple(lines), footer, chart, tuple(buttons), answer.question, extras=tuple(extras))


def _odds(answer: OddsAnswer, outlook: Outlook) -> str:
    """Only arithmetic can make it certain, and only if the fan has said how many at-bats are left."""
    if answer.question.remaining is not None and outlook.settled is not None:
        return "certain" if outlook.settled else "no chance"
    return n.chance(outlook.chance)


def _chance(answer: OddsAnswer) -> tuple[str, list[Text], Chart]:
    outlook, name, subject = answer.outlook, sides.name(answer.side), answer.side.subject
    mark, write, odds = outlook.mark, mark_writer(outlook.mark), _odds(answer, outlook)
    title = f"{name}: {odds} to {deed(mark)}{f' in {subject.year}' if subject else ' this season'}"
    low, high = map(write, outlook.interval())
    lines: list[Text] = [f"We expect {write(outlook.mean)}, likely {low} to {high}."]
    if mark.kind is Kind.TOTAL:
        if outlook.cut <= 0:
            title, odds = f"{name} has already reached {mark_name(mark)}", "already there"
        if pace := answer.pace(outlook):
            lines.insert(0, f"He has {write(outlook.successes)}, on pace for {write(pace)}.")
    elif outlook.trials:
        lines.insert(
            0,
            phrases.standing_line(mark.stat, outlook.successes, outlook.trials),
        )
    lines += _needs(answer, outlook)
    season = f", {subject.year}" if subject else ""
    return title, lines, finishes_chart(name, season, outlook, odds, f"{title}. {lines[0]}")


def _needs(answer: OddsAnswer, outlook: Outlook) -> list[Text]:
    stat, about = outlook.mark.stat, "about " * (not isinstance(answer.time, int))
    if outlook.mark.kind is Kind.TOTAL:
        left = f"in {about}{phrases.units(stat, outlook.remaining)}"
        return [Item("He needs", f"{outlook.cut:,}{' more' * bool(outlook.trials)} {left}.")] * (outlook.cut > 0)
    if outlook.settled is not None:
        return ["Nothing that he does from here can change that."] if not about else []
    line = brief_line(stat, outlook.cut - outlook.below, outlook.remaining)
    return [Item("He needs", f"{about}{line}{' from here' * bool(outlook.trials)}.")]


def _fact(answer: OddsAnswer) -> tuple[str, list[Text], Chart]:
    side, outlook, name = answer.side, answer.outlook, sides.name(answer.side)
    mark, stat, when = outlook.mark, outlook.mark.stat, f" {side.subject.year}" if side.subject else ""
    final = mark_name(
        replace(
            mark,
            size=round(outlook.mean) if mark.kind is Kind.TOTAL else stat.grain * n.points(outlook.mean / stat.grain),
        )
    )
    result = f", {'reaching' if outlook.settled else 'short of'} {mark_writer(mark)(mark.value)}" * (
        final != mark_name(mark)
    )
    title = f"{name} finished{when} {'at' if mark.kind is Kind.RATE and stat.talent_noun else 'with'} {final}{result}"
    if mark.kind is Kind.RATE and not side.trials:
        title = f"{name} finished{when} with no {n.plural(stat.unit)}"
    lines: list[Text] = [f"{n.capital(stat_line(stat, side.successes, side.trials))}."]
    if not outlook.settled and stat.whole and not outlook.below:
        lines.append(f"He needed {n.count(outlook.cut, f'more {stat.counted}')}.")
    lines.append(
        f"We {'make him' if stat.talent_noun else 'put him at'} {phrases.true_talent(stat, side.belief.mean)}."
    )
    alt = f"Where his true {stat.name} may lie, with the season's marked. {title}."
    heading = f"{name}: {stat.name}{',' * bool(when)}{when}"
    return (
        title,
        lines,
        Curves(heading, alt, writer(stat), (Curve(side.belief, "true", "estimate"),), side.observed, "final"),
    )


def _race(answer: OddsAnswer, race: Race) -> tuple[str, list[Text], Chart]:
    him, rival, year = race.him, race.rivals[0], answer.question.season
    listed = sorted([him, *race.rivals], key=lambda each: -each.chance)
    if answer.finished:
        best = f"the {race.league}'s best batting average of {year}"
        title = f"{him.name} had {best}" if him.chance else f"{rival.name} had {best}, not {him.name}"
        lines: list[Text] = [f"{him.name} hit {n.average(him.expected)}, and {rival.name} {n.average(rival.expected)}."]
        if not race.qualifies:
            even = ", and leads even with the difference counted as outs" * bool(him.chance)
            lines.append(f"He had too few plate appearances to qualify{even}.")
        listed.sort(key=lambda each: (-each.chance, -each.expected))
        bars = tuple(Bar(each.name, each.expected, "observed" if each is him else "rival") for each in listed)
        return (
            title,
            lines,
            Bars(
                f"{race.league} batting leaders, {year}", f"{title}.", n.average, bars, max(bar.value for bar in bars)
            ),
        )
    title = f"{him.name}: {n.percent(him.chance)} chance to win the {year} {race.league} batting title"
    so_far = "We" if him.average is None else f"He is at {n.average(him.average)}, and we"
    lines = [
        f"{so_far} expect {n.average(him.expected)}. It should take about {n.average(race.winning_average)}.",
        Item("His main rival:" if him is listed[0] else "The favourite:", f"{rival.name}, {n.percent(rival.chance)}."),
    ]
    bars = tuple(Bar(each.name, each.chance, "estimate" if each is him else "rival") for each in listed)
    alt = f"Each contender's chance. {'; '.join(f'{each.name} {n.percent(each.chance)}' for each in listed)}."
    return title, lines, Bars(f"Chance of the {year} {race.league} batting title", alt, n.percent, bars)


def _other_marks(answer: OddsAnswer) -> list[Text]:
    """The target and the home runs, whichever does not lead."""
    if answer.finished:
        return []
    others = [each for each in (answer.of_target, answer.home_runs) if each and each.mark != answer.outlook.mark]
    return [Item("Also:", f"{_odds(answer, each)} to {deed(each.mark)}.") for each in others]


def why(answer: OddsAnswer) -> Card:
    side, stat, time = answer.side, answer.outlook.mark.stat, answer.time
    basis = f"{stat_line(stat, side.successes, side.trials)} points to" if side.trials else "we expect"
    lines: list[Text] = [Item("His talent:", f"{basis} {phrases.talent(stat, side.belief.mean)}.")]
    if not isinstance(time, int) and time.games_left:
        games = f"{n.count(time.games_left, 'game')} left on the schedule"
        games = games if time.scheduled else f"about {n.count(time.games_left, 'game')} to play"
        trials = phrases.units(stat, answer.outlook.remaining)
        lines.append(Item("His playing time:", f"with {games}, we expect {trials}. That allows for rest and injuries."))
    if answer.race and not answer.finished:
        chance = n.percent(answer.race.qualifies)
        lines.append(
            f"We played out the season {SEASONS:,} times for the whole league. His chance to qualify is {chance}."
        )
    return Card("Why?", (*lines, *_other_marks(answer) * (not answer.question.home_runs)))


def json(answer: OddsAnswer) -> Json:
    outlook, homers, race = answer.of_target, answer.home_runs, answer.race
    hits = outlook.mark.stat.talent_noun
    return {
        **sides.json(answer.in_stat(outlook.mark.stat)),
        "stat": outlook.mark.stat.key,
        "target": None if race else outlook.mark.value,
        "chance": race.him.chance if race else outlook.chance,
        "remaining": outlook.remaining,
        "hits_needed": max(outlook.cut, 0) if hits else None,
        "finish": phrases.finish_json(outlook),
        "home_runs": homers and _home_runs_json(answer, homers),
        "rivals": race and [{"name": each.name, "chance": each.chance} for each in race.rivals],
    }


def _home_runs_json(answer: OddsAnswer, homers: Outlook) -> Json:
    (low, high), so_far = homers.interval(), {"so_far": homers.successes, "pace": answer.pace(homers)}
    return so_far | {
        "expected": homers.mean,
        "low": low,
        "high": high,
        "target": homers.mark.size,
        "chance": homers.chance,
    }
