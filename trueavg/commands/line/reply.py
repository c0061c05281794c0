"""The words for /trueavg."""

from msgspec.structs import replace

from stats.belief import Beta
from stats.update import Model, Update
from trueavg.baseball.stats import AVG
from trueavg.commands.line.answer import SLUMP, STAR, LineAnswer
from trueavg.render import numbers as n
from trueavg.render import sceptic
from trueavg.render.card import Card, Item, Json, Link
from trueavg.render.charts import Curve, Curves
from trueavg.render.phrases import TOO_UNLIKELY, belief_json, finish_json, finish_line, likely, talent


def main(answer: LineAnswer) -> Card:
    question, update = answer.question, answer.update
    line = n.line_with_average(update.hits, update.at_bats)
    title = f"{line} points to {talent(AVG, update.posterior.mean)}"
    if not update.at_bats:
        title = f"No at-bats yet: we start from {talent(AVG, update.prior.mean)}"
    lines: list[str | Item] = [f"{likely(update.posterior)} {_chances(update)}", _weights(update)]
    if answer.finish:
        lines.append(finish_line(answer.finish))
    if update.too_unlikely:
        lines.append(TOO_UNLIKELY)
    if precedent := answer.precedent:
        lines.append(sceptic.precedent_line(precedent))
    footer = f"{question.model.capitalize()} model, the same prior for every hitter."
    other: Model = "normal" if question.model == "beta" else "beta"
    return Card(
        title,
        tuple(lines),
        footer=footer + sceptic.CREDIT * bool(precedent),
        chart=_chart(update, f"{title}. {likely(update.posterior)}"),
        buttons=(
            *sceptic.button(question, update.at_bats),
            Link("Show the math", question, "math"),
            Link(f"{other.capitalize()} model", replace(question, model=other)),
        ),
        question=question,
    )


def _chances(update: Update) -> str:
    star = f"{n.capital(n.percent(update.posterior.chance_above(STAR)))} chance he's a true {n.average(STAR)} hitter"
    if update.hot:
        return f"{star}."
    return f"{star}, and {n.percent(update.posterior.chance_below(SLUMP))} that he's truly below {n.average(SLUMP)}."


def _weights(update: Update) -> str:
    prior = f"{n.average(update.prior.mean)}, worth {n.count(update.prior.strength, 'at-bat')}"
    if not update.at_bats:
        return f"This is the prior alone: {prior}."
    subject = "This at-bat carries" if update.at_bats == 1 else f"These {update.at_bats:,} at-bats carry"
    return f"{subject} {n.percent(update.data_share)} of the estimate. The rest is the prior: {prior}."


def _chart(update: Update, summary: str) -> Curves:
    curves = [Curve(update.posterior, "estimate", "estimate")]
    alt = f"A curve of where his true average may lie. {summary}"
    if likelihood := update.likelihood:
        curves += [
            Curve(update.prior, f"Prior {n.average(update.prior.mean)}", "prior"),
            Curve(likelihood, "At-bats alone", "data"),
        ]
        alt += " Two fainter curves show the prior and what his at-bats say alone."
    return Curves(alt, n.average, tuple(curves), "True batting average", update.observed)


def doubts(answer: LineAnswer) -> Card:
    return sceptic.card(AVG, answer.precedent, answer.patience)


def math(answer: LineAnswer) -> Card:
    update = answer.update
    lines = _beta_steps(update) if isinstance(update.prior, Beta) else _normal_steps(update)
    if update.at_bats:
        hits = f"{update.hits:,} or {'more' if update.hot else 'fewer'}" if update.hits else "no"
        weaker, stronger = answer.with_prior_scaled(0.5), answer.with_prior_scaled(2)
        lines += [
            Item(
                "How rare:",
                f"the chance that the prior gives {hits} hits in "
                f"{n.count(update.at_bats, 'at-bat')} is {n.odds(update.tail)}.",
            ),
            Item("A weaker prior", _under(weaker)),
            Item("A stronger prior", _under(stronger)),
        ]
    return Card(f"The math behind {n.line(update.hits, update.at_bats)}", tuple(lines))


def _under(update: Update) -> str:
    worth = f"{update.prior.strength:,.0f}" if update.prior.strength >= 10 else f"{update.prior.strength:.2g}"
    return f"(worth {worth} at-bats) gives {n.average(update.posterior.mean)}."


def _beta_steps(update: Update) -> list[Item]:
    prior, hits, outs = update.prior, update.hits, update.at_bats - update.hits
    alpha, beta = prior.mean * prior.strength, (1 - prior.mean) * prior.strength
    return [
        Item("Prior:", f"Beta({alpha:g}, {beta:g}), as if we had already seen {alpha:g} hits and {beta:g} outs."),
        Item("Update:", f"add his hits ({hits:,}) and outs ({outs:,}) to get Beta({alpha + hits:g}, {beta + outs:g})."),
        Item(
            "Estimate:",
            f"{alpha + hits:g} / {update.posterior.strength:g} = {n.average(update.posterior.mean)}. "
            f"{likely(update.posterior)}",
        ),
    ]


def _normal_steps(update: Update) -> list[Item]:
    mean, spread = n.average(update.prior.mean), n.average(update.prior.sd)
    steps = [Item("Prior:", f"normal, with mean {mean} and spread {spread}.")]
    if update.likelihood is None or update.observed is None:
        return [*steps, Item("Estimate:", f"with no at-bats it stays {mean}. {likely(update.posterior)}")]
    observed, error = n.average(update.observed), n.average(update.likelihood.sd)
    keep = 1 - update.data_share
    return [
        *steps,
        Item("His line:", f"Y = {observed}, with standard error SE = {error} (never less than at {mean})."),
        Item("Shrinkage:", f"B = SE² / (SE² + {spread}²) = {n.average(keep)}."),
        Item(
            "Estimate:",
            f"B × {mean} + (1 − B) × {observed} = {n.average(update.posterior.mean)}. {likely(update.posterior)}",
        ),
    ]


def json(answer: LineAnswer) -> Json:
    update = answer.update
    return {
        "hits": update.hits,
        "at_bats": update.at_bats,
        **belief_json(update.posterior),
        "observed": update.observed,
        "model": answer.question.model,
        "prior_avg": update.prior.mean,
        "prior_at_bats": update.prior.strength,
        "chance_true_300": update.posterior.chance_above(STAR),
        "data_share": update.data_share,
        "prior_tail": update.tail,
        "may_not_fit": update.too_unlikely,
        "finish": finish_json(answer.finish),
        **sceptic.json(answer.precedent, answer.patience),
    }
