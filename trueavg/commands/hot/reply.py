"""The words for /hot."""

from trueavg.baseball.roles import Role
from trueavg.commands.hot.answer import HotAnswer
from trueavg.commands.player.question import player_menu
from trueavg.model.judgement import Judgement
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Card, Item, Json, Text
from trueavg.render.lists import rows_chart
from trueavg.render.phrases import writer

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
    lines: list[Text] = [*map(row, answer.players)] or [f"Nobody has {least} to show. Try a lower min_at_bats."]
    whose = f"{_ADJECTIVES[question.view]} " + (answer.team.name if answer.team else f"{stat.role}s")
    chart = rows_chart(whose, answer.players, source.final)
    return Card(
        title,
        tuple(lines),
        f"{basis} {phrases.footer(source)}",
        chart,
        question=question,
        players=player_menu(answer.players),
    )


def json(answer: HotAnswer) -> Json:
    return {
        "season": answer.source.year,
        "role": answer.stat.role,
        "view": answer.question.view,
        "min_at_bats": answer.min_at_bats,
        "players": [phrases.judgement_json(player, answer.source) for player in answer.players],
    }
