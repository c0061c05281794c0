"""The words for /team, and for /hot's list of teams."""

from trueavg.baseball.clubs import BY_FRANCHISE
from trueavg.baseball.season import SEASON_GAMES
from trueavg.baseball.stats import WINS
from trueavg.commands.team.answer import ListAnswer, TeamAnswer
from trueavg.commands.team.question import TeamQuestion
from trueavg.model.team_season import TeamSeason
from trueavg.model.teams import TeamEstimate
from trueavg.render import numbers as n
from trueavg.render import phrases, sceptic
from trueavg.render.card import Card, Item, Json, Link, Text
from trueavg.render.charts import Chart, Curve, Curves, Row, Rows
from trueavg.render.marks import deed, finishes_chart

_STEPS = {"earlier": "earlier seasons", "runs": "their run differential", "record": "their record"}
_SURPRISE = 0.15
"""Runs a game."""
_TITLES = {
    "hot": "the hottest teams, and what they really are",
    "cold": "the coldest teams, and what they really are",
    "best": "the best teams, by our estimate",
}


def _wins(value: float) -> str:
    return f"{value:.0f}"


def _record(season: TeamSeason) -> str:
    return f"{season.wins}-{season.losses}"


def _name(season: TeamSeason) -> str:
    return season.estimate.team.name if season.estimate else _record(season)


def _nickname(season: TeamSeason) -> str:
    club = BY_FRANCHISE.get(season.key.removeprefix("#"))
    return club.nickname if club and club.nickname in _name(season) else _name(season).split()[-1]


def main(answer: TeamAnswer) -> Card:
    season, outlook, source, name = answer.season, answer.outlook, answer.season.source, _name(answer.season)
    (wins, low, high), year = map(_wins, answer.true_wins), f", {source.year}" if source else ""
    title = f"{name} points to a true {wins}-win team"
    if source:
        title = (
            f"{name}: {_record(season)} in {source.year}, a true {wins}-win team"
            if outlook.trials
            else f"{name}, {source.year}: we expect a true {wins}-win team"
        )
    lines: list[Text] = [f"Their true level is likely {low} to {high} wins."]
    chart: Chart
    if season.left:
        odds = n.chance(outlook.chance) if outlook.settled is None else "certain" if outlook.settled else "no chance"
        fewest, most = map(_wins, outlook.interval())
        lines.append(Item("The finish:", f"about {_wins(outlook.mean)} wins, likely {fewest} to {most}."))
        if answer.question.wins:
            lines.insert(
                0,
                f"{n.capital(_record(season))} points to a true {wins}-win team."
                if outlook.trials
                else f"We expect a true {wins}-win team.",
            )
            title = f"{name}: {odds} to {deed(outlook.mark)}{f' in {source.year}' if source else ''}"
        else:
            lines.append(f"{n.capital(odds)} to {deed(outlook.mark)}.")
        chart = finishes_chart(name, year, outlook, odds, f"{title}.")
    else:
        if answer.question.wins:
            lines.append(f"They {'reached' if outlook.settled else 'fell short of'} {answer.question.wins}.")
        curves = (Curve(season.belief, "wins", "estimate"),)
        chart = Curves(
            f"{name}: true wins in {SEASON_GAMES} games{year}",
            f"A curve of how good they truly were. {title}.",
            lambda rate: _wins(SEASON_GAMES * rate),
            curves,
            WINS.of_line(season.wins, outlook.trials),
            "actual" if outlook.trials == SEASON_GAMES else "pace",
            per=SEASON_GAMES,
        )
    extras: list[Text] = []
    if (past := answer.precedent) and not source:
        extras.append(
            Item("Starts like this", f"went on to play like {_wins(SEASON_GAMES * past.later_average)}-win teams.")
        )
    footer = (
        phrases.footer(source)
        if source
        else "A typed record is judged as any team's, from .500." + sceptic.CREDIT * bool(extras)
    )
    return Card(
        title,
        tuple(lines),
        footer,
        chart,
        (Link("Why", answer.question, "why"),),
        answer.question,
        extras=tuple(extras),
    )


def why(answer: TeamAnswer) -> Card:
    season, estimate, wins = answer.season, answer.season.estimate, answer.true_wins[0]
    lines: list[Text] = []
    if estimate:
        steps = {name: SEASON_GAMES * estimate.steps[key] / 1000 for key, name in _STEPS.items()}
        rounded = n.rounded_to_gap(steps, float(_wins(wins)) / 1000, SEASON_GAMES / 2000)
        sums = ", ".join(f"{_signed(1000 * size)} for {name}" for name, size in rounded.items() if size) or "no change"
        lines.append(Item(f"From {SEASON_GAMES // 2} wins:", f"{sums}. That makes {_wins(wins)}."))
    if estimate and (record := estimate.record).games:
        lines.append(
            Item(
                "Run differential:",
                f"{_signed(record.runs - record.allowed)}, from {record.runs:,} scored and {record.allowed:,} allowed.",
            )
        )
        lines.append(_surprise(estimate))
    if past := answer.precedent:
        pace = f"They played like {_wins(SEASON_GAMES * past.later_average)}-win teams the rest of the way."
        lines.append(
            Item(
                "What happened before:",
                f"since {past.first_season}, {past.alike:,} teams started about this way. {pace}",
            )
        )
    if not estimate:
        added = season.belief.strength - answer.outlook.trials
        lines.append(f"Teams differ less than records do, so we add {added:.0f} games of .500.")
    return Card(f"Why {_wins(wins)} wins?", tuple(lines), past.notice if past else "")


def _signed(value: float) -> str:
    return f"{value:+.0f}".replace("-", "−")


def _surprise(estimate: TeamEstimate) -> Item:
    if max(abs(estimate.scoring), abs(estimate.allowing)) < _SURPRISE:
        return Item("No surprise:", "they score and allow about what we expected.")
    hitting = abs(estimate.scoring) >= abs(estimate.allowing)
    gap = estimate.scoring if hitting else estimate.allowing
    text = f"they {'score' if hitting else 'allow'} {abs(gap):.1f} {'more' if gap > 0 else 'fewer'} runs a game"
    return Item(f"The {'hitting' if hitting else 'pitching'} is the surprise:", f"{text} than we expected.")


def _team_json(season: TeamSeason) -> Json:
    named: Json = {"team": None, "name": None, "season": None}
    if season.estimate and season.source:
        team, source = season.estimate.team, season.source
        named = {"team": team.abbreviation, "name": team.name, "season": source.year, **phrases.source_json(source)}
    return {**named, "wins": season.wins, "losses": season.losses, **phrases.belief_json(season.belief)}


def json(answer: TeamAnswer) -> Json:
    outlook, finish = answer.outlook, phrases.finish_json(answer.outlook)
    return _team_json(answer.season) | {"finish": finish, "target": outlook.mark.size, "chance": outlook.chance}


def listing(answer: ListAnswer) -> Card:
    source, seasons = answer.source, answer.seasons
    title = f"{source.year}: {_TITLES['best' if source.upcoming else answer.question.view]}"
    lines = [
        Item(
            _name(each),
            f"{_record(each) + ' → ' if not source.upcoming else ''}{_wins(SEASON_GAMES * each.belief.mean)} wins",
        )
        for each in seasons
    ]
    rows = tuple(
        Row(_nickname(each), WINS.of_line(each.wins, each.wins + each.losses), each.belief) for each in seasons[:15]
    )
    alt = f"Each team's pace joined to our estimate and its range. {title}."
    chart = Rows(
        f"Teams: wins in {SEASON_GAMES} games, {source.year}",
        alt,
        lambda rate: _wins(SEASON_GAMES * rate),
        rows,
        "Pace",
        per=SEASON_GAMES,
    )
    menu = tuple(Link(_name(each), TeamQuestion(each.key, source.year)) for each in seasons)
    footer = f"Record → true wins in {SEASON_GAMES} games. {phrases.footer(source)}"
    return Card(title, tuple(lines), footer, chart, question=answer.question, menu=menu)


def listing_json(answer: ListAnswer) -> Json:
    teams = [_team_json(each) for each in answer.seasons]
    return {"season": answer.source.year, "role": "team", "view": answer.question.view, "teams": teams}
