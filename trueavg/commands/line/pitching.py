"""A typed pitching line, against one expectation for every pitcher."""

from dataclasses import dataclass

from stats.forecast import Finish
from stats.update import ERA_MEAN, league_era
from trueavg.baseball.stats import ERA
from trueavg.commands.line.question import PitchingLine
from trueavg.context import Context
from trueavg.model.sides import Side
from trueavg.render import numbers as n
from trueavg.render import phrases, sides
from trueavg.render.card import Card, Json
from trueavg.render.charts import Curve, Curves


@dataclass(frozen=True)
class PitchingAnswer:
    question: PitchingLine
    side: Side
    finish: Finish | None
    data_share: float


async def answer(question: PitchingLine, context: Context) -> PitchingAnswer:
    line = question.earned_runs, question.outs
    belief = league_era().updated(*line)
    finish = None if question.remaining is None else Finish(belief, *line, 3 * question.remaining)
    return PitchingAnswer(question, Side(ERA, *line, belief), finish, league_era().data_share(*line))


def main(answer: PitchingAnswer) -> Card:
    side, name, usual = answer.side, sides.name(answer.side), n.decimal(ERA_MEAN)
    title = f"{phrases.stat_line(ERA, side.successes, side.trials)} points to {phrases.talent(ERA, side.belief.mean)}"
    lines = [
        phrases.likely(side.belief, n.decimal),
        *([phrases.finish_line(answer.finish, ERA)] if answer.finish else []),
    ]
    lines.append(
        f"These innings decide {n.percent(answer.data_share)} of that. The rest is the {usual} we expect of anyone."
    )
    curves = (Curve(side.belief, "true", "estimate"), Curve(league_era(), f"Expected {usual}", "expected"))
    chart = Curves(
        f"{name}: true ERA", f"A curve of where his true ERA may lie. {title}.", n.decimal, curves, side.observed
    )
    return Card(title, tuple(lines), "For his own record, type his name.", chart, question=answer.question)


def json(answer: PitchingAnswer) -> Json:
    side = answer.side
    line = {
        "role": ERA.role,
        "stat": ERA.key,
        "earned_runs": side.successes,
        "outs": side.trials,
        "observed": side.observed,
    }
    return line | phrases.belief_json(side.belief) | {"finish": phrases.finish_json(answer.finish)}
