"""The words for /odds."""

from trueavg.baseball.stats import AVG, HR
from trueavg.commands.odds.answer import HomeRuns, OddsAnswer
from trueavg.model.hitters import SEASON_AT_BATS
from trueavg.render import hitters, phrases
from trueavg.render import numbers as n
from trueavg.render.card import Card, Item, Json
from trueavg.render.charts import Curve, Curves, Finishes
from trueavg.render.phrases import stat_line

HOMER = "home run"


def _chance(answer: OddsAnswer) -> str:
    """Only arithmetic can make it certain, and only if the fan has said how many at-bats are left."""
    if answer.question.remaining is not None and not 0 < answer.needed <= answer.finish.remaining:
        return "no chance" if answer.needed else "certain"
    return n.chance(answer.chance)


def main(answer: OddsAnswer) -> Card:
    hitter, finish, target = answer.hitter, answer.finish, n.average(answer.target / 1000)
    name, line = hitters.name(hitter), stat_line(AVG, hitter.successes, hitter.trials)
    notes = [*_assumption(answer), *phrases.caveats(*hitters.sources(hitter))]
    if answer.home_runs and answer.question.home_runs:
        return _total(answer, answer.home_runs, notes)
    if not finish.remaining:
        return _fact(answer, notes)
    odds, reachable = _chance(answer), 0 < answer.needed <= finish.remaining
    title = f"{name}: {odds} to finish at {target} or better"
    estimate = phrases.talent(AVG, hitter.belief.mean)
    lines: list[str | Item] = [
        f"{line} points to {estimate}." if hitter.trials else f"With no at-bats yet, we expect {estimate}.",
        phrases.finish_line(finish),
    ]
    if reachable:
        lines.append(Item("He needs", f"{stat_line(AVG, answer.needed, finish.remaining)} from here."))
    else:
        lines.append(
            "A hit every time wouldn't be enough." if answer.needed else "He gets there even with no more hits."
        )
    if answer.home_runs:
        lines.append(_home_runs(answer.home_runs))
    alt = f"The averages he could finish at, with {target} marked. {title}. {lines[1]}"
    chart = Finishes.of_average(alt, finish, answer.target, n.capital(odds), "Final batting average")
    return Card(title, (*lines, *notes), hitters.footer(hitter), chart, question=answer.question)


def _total(answer: OddsAnswer, homers: HomeRuns, notes: list[str]) -> Card:
    """For when the fan asked about a number of home runs."""
    hitter, name, short = answer.hitter, hitters.name(answer.hitter), homers.target - homers.so_far
    footer, mark, so_far = hitters.footer(hitter), n.count(homers.target, HOMER), n.count(homers.so_far, HOMER)
    if not answer.finish.remaining and hitter.subject:
        title = (
            f"{name} hit {so_far} in {hitter.subject.year}, {'short of' if short > 0 else 'reaching'} {homers.target}"
        )
        line, belief = hitter.subject.line(HR), hitter.subject.belief(HR)
        alt = f"Where his true home-run rate may lie, with the season's marked. {title}."
        rate = line[0] / line[1]
        chart = Curves(alt, n.rate, (Curve(belief, "estimate", "estimate"),), "True home-run rate", rate, "final")
        return Card(title, (f"{stat_line(HR, *line)}.", *notes), footer, chart, question=answer.question)
    odds = n.chance(homers.chance) if short > 0 else "already there"
    title = f"{name}: {odds} to reach {mark}" if short > 0 else f"{name} has already reached {mark}"
    average = f"{n.chance(answer.chance)} to finish at {n.average(answer.target / 1000)} or better."
    lines: tuple[str | Item, ...] = (_home_runs(homers), Item("Batting average:", average), *notes)
    alt = f"The home-run totals he could finish with, with {homers.target} marked. {title}."
    bars = Finishes(
        alt,
        "{:.0f}".format,
        homers.future,
        homers.so_far,
        1,
        short,
        f"{homers.target} or more",
        n.capital(odds),
        "Final home runs",
    )
    return Card(title, lines, footer, bars, question=answer.question)


def _fact(answer: OddsAnswer, notes: list[str]) -> Card:
    hitter, target, homers = answer.hitter, n.average(answer.target / 1000), answer.home_runs
    final = answer.finish.mean
    title = f"{hitters.name(hitter)} is {n.a(n.average(final))} season"
    if hitter.subject:
        title = f"{hitter.subject.name} finished {hitter.subject.year} at {n.average(final)}"
    title += f", short of {target}" if answer.needed else f", reaching {target}"
    power = f" with {n.count(homers.so_far, HOMER)}" if homers else ""
    lines = [f"He went {n.line(int(hitter.successes), hitter.trials)}{power}."]
    if answer.needed:
        lines.append(f"For {target} he needed {n.count(answer.needed, 'more hit')}.")
    if answer.question.remaining:
        lines.append("The season is over, so I ignored remaining.")
    alt = f"Where his true average may lie, with his final average marked. {title}."
    chart = Curves(
        alt, n.average, (Curve(hitter.belief, "estimate", "estimate"),), "True batting average", final, "final"
    )
    return Card(title, (" ".join(lines), *notes), hitters.footer(hitter), chart, question=answer.question)


def _assumption(answer: OddsAnswer) -> list[str]:
    if time := answer.time:
        games = (
            f"{n.count(time.games_left, 'game')} left on the schedule"
            if time.scheduled
            else f"about {n.count(time.games_left, 'game')} left"
        )
        return [f"At-bats left are my estimate: {games}, at {time.at_bats_a_game:.1f} a game from his playing time."]
    if answer.hitter.subject is None and answer.question.remaining is None:
        return [f"I assumed a {SEASON_AT_BATS} at-bat season. Set remaining if he has more or fewer to come."]
    return []


def _home_runs(homers: HomeRuns) -> Item:
    pace = "" if homers.pace is None else f"{homers.so_far} so far, on pace for {homers.pace:.0f}. "
    reach = (
        f"He already has {homers.target}."
        if homers.so_far >= homers.target
        else f"Reaching {homers.target}: {n.odds(homers.chance)}."
    )
    expect = f"{'We' if pace else 'we'} expect {homers.expected:.0f} ({homers.low} to {homers.high})."
    return Item("Home runs:", f"{pace}{expect} {reach}")


def json(answer: OddsAnswer) -> Json:
    return {
        **hitters.json(answer.hitter),
        "target": answer.target / 1000,
        "chance": answer.chance,
        "remaining": answer.finish.remaining,
        "hits_needed": answer.needed,
        "finish": phrases.finish_json(answer.finish),
        "home_runs": answer.home_runs and {k: v for k, v in vars(answer.home_runs).items() if k != "future"},
    }
