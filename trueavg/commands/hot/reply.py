"""The words for /hot."""

from dataclasses import replace

from trueavg.baseball.roles import Role
from trueavg.commands.hot.answer import HotAnswer
from trueavg.commands.player.question import player_menu
from trueavg.model.judgement import Judgement
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Text
from trueavg.render.lists import rows_chart
from trueavg.render.phrases import change, writer

_TITLES = {
    "hot": "the hottest in {}, and what they really are",
    "cold": "the coldest in {}, and what they really are",
    "best": "the best in true {}",
    "projected": "the projected best in {}",
}
_ADJECTIVES = {"hot": "Hottest", "cold": "Coldest", "best": "Best"}


def main(answer: HotAnswer) -> Card:
    question, stat, source, write = answer.question, answer.stat, answer.source, writer(answer.stat)
    scope = f"{answer.team.name}, {source.year}" if answer.team else str(source.year)
    scope += {None: "", 1: ", today"}.get(question.days, f", last {question.days} days")
    title = f"{scope}: {_TITLES['projected' if source.upcoming else question.view].format(stat.name)}"

    def row(j: Judgement) -> Item:
        if j.observed is None:
            return Item(j.who.name, write(j.believed.mean))
        return Item(
            j.who.name, f"{write(j.observed)} → {write(j.believed.mean)} ({phrases.brief_units(stat, j.trials)})"
        )

    least = f"{n.count(answer.min_at_bats, 'at-bat' if stat.role is Role.HITTER else 'batter')} or more"
    if answer.min_in_negro_leagues:
        least += f" ({answer.min_in_negro_leagues} in the Negro Leagues)"
    basis = f"So far → true, for {least}."
    if source.upcoming:
        basis = f"For those whom we expect to get {least}, on their teams of {source.known_through}."
    lines: list[Text] = [*map(row, answer.players)]
    whose = f"{_ADJECTIVES[question.view]} " + (answer.team.name if answer.team else f"{stat.role}s")
    chart = rows_chart(whose, answer.players, source.final)
    if answer.lately and chart:
        seen = [stat.of_line(made, tried) for made, tried, _ in answer.recent]
        lines = [
            Item(
                j.who.name,
                f"{phrases.brief_line(stat, made, tried)} → {write(j.believed.mean)} ({change(stat, moved)})",
            )
            for j, (made, tried, moved) in zip(answer.players, answer.recent, strict=True)
        ]
        rows = tuple(replace(each, observed=rate) for each, rate in zip(chart.rows, seen, strict=False))
        chart = replace(chart, rows=rows, observed_label="Lately")
        basis = f"{n.day(answer.lately.first)} to {n.day(answer.lately.last)} → true (and the change), for {least}."
    advice = "more days" if question.days else "a lower min_at_bats"
    nobody = f"Nobody{f' who is {question.view}' * (question.view != 'best')} has {least}. Try {advice}."
    return Card(
        title,
        tuple(lines or [nobody]),
        f"{basis} {phrases.footer(source)}",
        chart,
        question=question,
        menu=player_menu(answer.players),
    )


def json(answer: HotAnswer) -> Json:
    players = [phrases.judgement_json(player, answer.source) for player in answer.players]
    for player, (made, tried, moved) in zip(players, answer.recent, strict=False):
        player["lately"] = {
            "successes": made,
            "trials": tried,
            "observed": answer.stat.of_line(made, tried),
            "moved": moved,
        }
    return {
        "season": answer.source.year,
        "role": answer.stat.role,
        "view": answer.question.view,
        "min_at_bats": answer.min_at_bats,
        "players": players,
    }
