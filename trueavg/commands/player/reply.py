"""The words for /player."""

from msgspec.structs import replace

from trueavg.baseball.stats import AVG, Stat
from trueavg.commands.player.answer import PlayerAnswer
from trueavg.model.games import Games
from trueavg.model.judgement import Judgement
from trueavg.render import numbers as n
from trueavg.render import phrases, sceptic
from trueavg.render.card import Card, Item, Json, Link
from trueavg.render.charts import Course, Curve, Curves
from trueavg.render.phrases import gap, gap_in_points, stat_line, writer

_BEFORE = {"record": "his record", "age": "his age", "park": "his ballpark"}
_SKILLS = {
    "walk": ("walking less", "walking more"),
    "strikeout": ("striking out less", "striking out more"),
    "homer": ("less power", "more power"),
    "hit_in_play": ("fewer balls falling in", "more balls falling in"),
    "extra_bases": ("fewer doubles", "more doubles"),
}
_PLAYING = {(True, True): "playing a lot", (False, False): "playing little"}
_UNRECORDED = {"sac_fly": "sacrifice flies", "hit_by_pitch": "hit batters", "bunt": "sacrifice bunts"}
_LUCKY = 0.030
"""A gap between his average on balls in play and our estimate of it that is worth a sentence."""


def main(answer: PlayerAnswer) -> Card:
    j, question = answer.judgement, answer.question
    write, title = writer(j.stat), _title(answer)
    lines: list[str | Item] = [*_streak(answer), _standing(answer), *_verdict(j), Item("Why:", _why(answer))]
    if (afterwards := answer.afterwards) is not None:
        text = f"he went {stat_line(j.stat, *afterwards)}." if afterwards[1] else "he hasn't batted since."
        lines.append(Item("Afterwards:", text))
    if finish := answer.finish:
        lines.append(phrases.finish_line(finish, write, j.stat.unit))
    if answer.too_unlikely:
        lines.append(phrases.TOO_UNLIKELY)
    if answer.retired:
        lines.append(f"{j.year} is the last season he batted in.")
    if answer.unrecorded:
        lines.append(f"Left out, as nobody kept count: {' and '.join(_UNRECORDED[o] for o in answer.unrecorded)}.")
    if answer.games and not answer.games.league_known:
        lines.append("MLB couldn't give me the league on that date, so I used the season before's.")
    lines += phrases.caveats(answer.source)

    buttons = [*sceptic.button(question, j.trials), Link("Show the math", question, "math")]
    if answer.has_games and not answer.games:
        buttons.append(Link("Game by game", replace(question, by_game=True, live=None)))
    origin = f"Your line, for {j.year}." if answer.typed else phrases.credit(answer.source)
    prior = (
        "a rookie's" if answer.rookie and not answer.pitcher else f"his record through {answer.source.known_through}"
    )
    summary = f"{title}. {phrases.likely(j.believed, write)}"
    chart = _course(answer, answer.games, summary) if answer.games else _curves(answer, summary)
    return Card(title, tuple(lines), f"{origin} Prior: {prior}.", chart, tuple(buttons), question)


def _title(answer: PlayerAnswer) -> str:
    j, write = answer.judgement, writer(answer.judgement.stat)
    believed = phrases.talent(j.stat, j.believed.mean)
    when = f"in {j.year}"
    if answer.games and answer.games.through:
        when = f"through {n.day(answer.games.through)} of {j.year}"
    if j.observed is None:
        return f"{j.who.name} has no {n.plural(j.stat.unit)} {when}: we expect {believed}"
    line = stat_line(AVG, j.hits, j.at_bats) if answer.typed else write(j.observed)
    return f"{j.who.name}'s {line} {when} points to {believed}"


def _streak(answer: PlayerAnswer) -> list[Item]:
    if (streak := answer.streak) is None:
        return []
    (games, before), now = streak, answer.judgement
    line, write = stat_line(now.stat, now.successes - before.successes, now.trials - before.trials), writer(now.stat)
    start, end = write(before.believed.mean), write(now.believed.mean)
    effect = f"left the estimate at {end}" if start == end else f"moved the estimate from {start} to {end}"
    return [Item("Last game:" if games == 1 else f"Last {games} games:", f"{line}. That {effect}.")]


def _standing(answer: PlayerAnswer) -> str:
    j, write = answer.judgement, writer(answer.judgement.stat)
    if not j.trials:
        return phrases.likely(j.believed, write)
    low, high = j.believed.interval()
    line = "" if answer.typed else f"{stat_line(j.stat, j.successes, j.trials)}{f', {j.who.team}' * bool(j.who.team)}. "
    return (
        f"{line}Before the season we expected {write(j.expected.mean)}. "
        f"Now it's {write(j.believed.mean)}, likely between {write(low)} and {write(high)} (95%)."
    )


def _verdict(j: Judgement) -> list[Item]:
    if j.observed is None:
        return []
    surprise, real = (n.shown_gap(value, j.expected.mean) for value in (j.observed, j.believed.mean))
    if abs(surprise) < j.stat.step / 3:
        if abs(real) >= j.stat.step / 3:
            head = f"{'Better' if real * j.stat.good > 0 else 'Worse'} than it looks."
            way = f"{gap_in_points(j.stat, real)} {'up' if real > 0 else 'down'}"
            return [Item(head, f"That's about what we expected, but other signs move him {way}.")]
        return [Item("No surprise.", "That's about what we expected.")]
    share, luck = real / surprise, "luck" if surprise * j.stat.good > 0 else "bad luck"
    size = f"He's {gap_in_points(j.stat, surprise)} {'above' if surprise > 0 else 'below'} what we expected"
    if share <= 0:
        signs = "but other signs point the opposite way" if real else "and we see no sign that it's real"
        return [Item(f"It looks like {luck}.", f"{size}, {signs}.")]
    if share >= 1:
        return [Item("It looks real.", f"{size}, and the rest of his line backs it up.")]
    head = "Mostly real." if share >= 0.6 else "Partly real." if share >= 0.35 else f"Mostly {luck}."
    return [Item(head, f"{size}, and we believe about {gap(j.stat, real)} of that.")]


def _steps(answer: PlayerAnswer) -> dict[str, int]:
    """Each reason in points. They lead from the league's printed figure to the expected one, and on to the estimate."""
    j, reasons = answer.judgement, answer.reasons
    start, expected, believed = map(n.points, (reasons["start"], j.expected.mean, j.believed.mean))
    before = {key: reasons[key] for key in _BEFORE}
    during = {key: value for key, value in reasons.items() if key != "start" and key not in _BEFORE}
    return n.rounded_to_sum(before, expected - start) | n.rounded_to_sum(during, believed - expected)


def _before(answer: PlayerAnswer) -> dict[str, str]:
    return _BEFORE | {
        "record": "being a pitcher" if answer.pitcher else "being a rookie" if answer.rookie else "his record"
    }


def _why(answer: PlayerAnswer) -> str:
    stat, steps, names = answer.judgement.stat, _steps(answer), _before(answer) | _during(answer)
    ranked = sorted(steps, key=lambda key: -abs(steps[key]))
    parts = {
        names[key]: steps[key] for key in ranked[:3] if key != "other" and abs(steps[key]) >= 1000 * stat.step / 12
    }
    if rest := sum(steps.values()) - sum(parts.values()):
        parts["everything else" if parts else "small things"] = rest
    changes = ", ".join(f"{_change(stat, size)} for {name}" for name, size in parts.items()) or "no change"
    text = f"from the league's {writer(stat)(answer.reasons['start'])}, {changes}"
    if (in_play := answer.balls_in_play) and abs(in_play[0] - in_play[1]) >= _LUCKY:
        luck = "luck" if in_play[0] > in_play[1] else "bad luck"
        text += f". There's {luck} in his {n.average(in_play[0])} on balls in play: expect {n.average(in_play[1])}"
    return f"{text}."


def _during(answer: PlayerAnswer) -> dict[str, str]:
    reasons, more = answer.reasons, answer.above_expected
    return {
        "typed": "these at-bats",
        "league": f"the whole league being {'up' if reasons['league'] > 0 else 'down'}",
        **{skill: names[more[skill]] for skill, names in _SKILLS.items()},
        "playing_time": _PLAYING.get((answer.plays_a_lot, reasons["playing_time"] > 0), "playing time"),
        "other": "the rest of his line",
    }


def _change(stat: Stat, points: int) -> str:
    return n.signed(gap(stat, points / 1000), points)


def _curves(answer: PlayerAnswer, summary: str) -> Curves:
    j, write, (year, regulars) = answer.judgement, writer(answer.judgement.stat), answer.regulars
    curves = [Curve(j.believed, j.who.name, "estimate")]
    if j.trials:
        curves.append(Curve(j.expected, f"Expected {write(j.expected.mean)}", "data"))
    return Curves(
        f"A curve of where his true {j.stat.name} may lie, against the regular hitters of {year}. {summary}",
        write,
        tuple(curves),
        f"True {j.stat.name}. Bars: {year} regulars",
        j.observed,
        f"in {j.year}" if answer.source.final else "so far",
        regulars,
    )


def _course(answer: PlayerAnswer, games: Games, summary: str) -> Course:
    stat = answer.judgement.stat
    starts = {day.month: (game, f"{day:%b}") for game, day in reversed(list(enumerate(games.days)))}
    return Course(
        f"His season game by game: the raw {stat.name} swings while the estimate's band holds steady. {summary}",
        writer(stat),
        *games.course(stat),
        tuple(sorted(starts.values())),
        answer.question.last and min(answer.question.last, games.played),
    )


def doubts(answer: PlayerAnswer) -> Card:
    return sceptic.card(answer.judgement.stat, answer.precedent, answer.patience, answer.source.final)


def math(answer: PlayerAnswer) -> Card:
    j, write, reasons = answer.judgement, writer(answer.judgement.stat), answer.reasons
    sizes = _steps(answer)

    def steps(names: dict[str, str]) -> str:
        felt = [key for key in names if sizes.get(key)]
        return ", ".join(f"{names[key]} {_change(j.stat, sizes[key])}" for key in felt) or "no change"

    def worth(strength: float) -> str:
        return f"worth about {n.about(strength)} {n.plural(j.stat.unit)}"

    method = (
        "Strikeouts, walks, power and hits on balls in play are each shrunk by their own amount: "
        "strikeouts settle in weeks, and balls in play take years."
    )
    if answer.typed:
        method = "A typed line has only hits and at-bats, so they are simply added to the prior's."
    lines = (
        Item("The league:", f"{write(reasons['start'])} before {j.year}."),
        Item(
            "The prior:",
            f"{steps(_before(answer))}. That gives {write(j.expected.mean)}, {worth(j.expected.strength)}.",
        ),
        Item(
            "This season:",
            f"{steps(_during(answer))}. That gives {write(j.believed.mean)}, {worth(j.believed.strength)}.",
        ),
        method,
    )
    return Card(f"The math behind {j.who.name}'s {write(j.believed.mean)}", lines, "Steps are in points.")


def json(answer: PlayerAnswer) -> Json:
    now, extra = answer.judgement, dict[str, object]()
    if answer.finish:
        extra["finish"] = phrases.finish_json(answer.finish)
    if streak := answer.streak:
        games, before = streak
        extra["last"] = {
            "games": games,
            "hits": now.hits - before.hits,
            "at_bats": now.at_bats - before.at_bats,
            "estimate_before": before.believed.mean,
        }
    if answer.games and answer.games.through and (afterwards := answer.afterwards):
        extra["through"] = answer.games.through.isoformat()
        extra["afterwards"] = {"successes": afterwards[0], "trials": afterwards[1]}
    return phrases.judgement_json(now, answer.source) | extra
