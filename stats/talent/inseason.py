"""How a season so far moves each player's prior."""

import numpy as np
from scipy.special import expit, logit

from stats.arrays import Floats
from stats.outcomes import MAIN_SKILLS, SKILLS, TALLIES, chances, unseen
from stats.talent.inputs import TENDENCIES, SoFar
from stats.talent.parameters import Parameters, Terms, effects
from stats.talent.preseason import Priors

_SETTLING = 60
"""A lineup spot's plate appearances (about two weeks) at which playing time so far counts half."""
_GAP_DOUBT = 0.25
"""Each unknown season makes this season's tries count this much more against the prior."""
_TEAM_SHRINK = 300
"""The successes at the league's rate that are added to a team's."""
_WIDEST_HINT = 0.75
"""The most, in log-odds, that a surprise in one skill is taken to say about the others. The fit has rarely seen more,
but where homers were scarce, six of them are three times that."""
_WORTH = np.array([{"walk": 0.7, "single": 0.9, "double": 1.3, "triple": 1.6, "homer": 2.1}.get(t, 0) for t in TALLIES])
_STAR = 0.04
"""A star's edge over the league in that rough wOBA."""


def league_shift(last: Floats, so_far: SoFar, parameters: Parameters) -> tuple[Floats, Floats]:
    """How far the league's log-odds have stood from `last` so far, and how far they will from here."""
    league, shrink = so_far.league, np.array(parameters.league_shrink)
    shrink = np.where(unseen(expit(last)) & (league.yes > 0), 1, shrink)  # Its first season has no level to keep.
    seen = logit((league.yes + shrink * expit(last)) / (league.tries + shrink)) - last
    warming = np.array(parameters.league_warming) * (1 - so_far.progress[:, None])
    return seen, seen + warming * league.tries / (league.tries + shrink)


def _secure(priors: Priors) -> Floats:
    """From 0 to 1, as (players, 1). When a good hitter who was a regular doesn't play, he is hurt, not benched."""
    if priors.pitching:
        return np.zeros((len(priors.trust), 1))
    edge = (chances(priors.skills) - chances(priors.league)) @ _WORTH
    return np.asarray(priors.shares.max(axis=1).clip(max=1) * (edge / _STAR).clip(0, 1))[:, None]


def terms(priors: Priors, so_far: SoFar, seen_shift: Floats, parameters: Parameters) -> Terms:
    """Every feature is zero on Opening Day, so the estimate starts at the prior."""
    expected, trust = priors.skills + seen_shift, priors.trust[:, None]
    shrink = np.array(parameters.season_shrink) + np.array(parameters.season_shrink_record) * trust
    shrink /= (1 + _GAP_DOUBT * priors.gap) * priors.doubt[:, None]
    surprise = logit((so_far.evidence.yes + shrink * expit(expected)) / (so_far.evidence.tries + shrink)) - expected

    spot = so_far.lineup_spot[:, None]
    settled = spot / (spot + _SETTLING) * ~priors.outsider[:, None]
    share = (so_far.plate_appearances[:, None] / np.maximum(spot, 1)).clip(0, 1.2)
    level, padding = priors.league + seen_shift, _TEAM_SHRINK / expit(priors.league + seen_shift)
    team = logit((so_far.team.yes + padding * expit(level)) / (so_far.team.tries + padding)) - level
    team *= ~priors.outsider[:, None]
    own, secure = np.eye(surprise.shape[1]), _secure(priors)
    hints = surprise.clip(-_WIDEST_HINT, _WIDEST_HINT) * ~priors.outsider[:, None]  # Fitted on specialists.
    hints /= priors.doubt.clip(1)[:, None]  # And in an era whose surprises are smaller.
    return {
        **{
            skill: {f"{skill} surprise": np.where(own[i], surprise[:, [i]], hints[:, [i]])}
            for i, skill in enumerate(MAIN_SKILLS)
        },
        "other": {"own minor surprise": surprise * own[len(MAIN_SKILLS) :].sum(axis=0)},
        "playing_time": {
            "season under way": settled * (1 - secure),
            "share": settled * share * (1 - secure),
            "untrusted": settled * (1 - trust),
            "secure": settled * secure,
        },
        "role": {
            "starts": settled * so_far.starting[:, None],
            "starts by share": settled * so_far.starting[:, None] * share,
            "starts by surprise": so_far.starting[:, None] * surprise,
            "prior by season": settled * (priors.skills - priors.league) * share,
            "newly starts": settled
            * (so_far.starting - priors.starting)[:, None]
            * (so_far.plate_appearances > 0)[:, None],
        },
        "team": {"team's own skill": team, "team's balls in play": team[:, [SKILLS.index("hit_in_play")]]},
        "tendencies": {
            name: so_far.tendencies[:, [i]] * ~priors.outsider[:, None] for i, name in enumerate(TENDENCIES)
        },
    }


def revisions(priors: Priors, so_far: SoFar, parameters: Parameters) -> dict[str, Floats]:
    """What each part of the season so far adds to the prior's log-odds."""
    seen, ahead = league_shift(priors.league, so_far, parameters)
    return {"league": ahead, **effects(terms(priors, so_far, seen, parameters), parameters.during)}
