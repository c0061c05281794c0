"""Words and JSON for a hitter who is either named or a typed line."""

from trueavg.model.hitters import Hitter
from trueavg.render import numbers as n
from trueavg.render import phrases
from trueavg.render.card import Json
from trueavg.sources.provenance import Provenance

TYPED_PRIOR = "A typed line starts from .250, worth 200 at-bats."


def name(hitter: Hitter) -> str:
    return hitter.subject.name if hitter.subject else n.line(int(hitter.successes), hitter.trials)


def sources(*hitters: Hitter) -> list[Provenance]:
    return [hitter.subject.source for hitter in hitters if hitter.subject]


def footer(*hitters: Hitter) -> str:
    named = [phrases.credit(source) for source in sources(*hitters)]
    priors = ["A player starts from his own record." if hitter.subject else TYPED_PRIOR for hitter in hitters]
    return " ".join(dict.fromkeys(named + priors))


def json(hitter: Hitter) -> Json:
    subject = hitter.subject
    hits, at_bats = subject.hits_and_at_bats if subject else (hitter.successes, hitter.trials)
    result = {"name": subject and subject.name, "hits": hits, "at_bats": at_bats, **phrases.belief_json(hitter.belief)}
    if subject:
        result |= {"lahman_id": subject.lahman_id, "mlbam_id": subject.mlb_id}
        result |= {"season": subject.year, **phrases.source_json(subject.source)}
    return result
