"""/matchup."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.matchup import answer, reply
from trueavg.commands.matchup.question import Matchup

COMMAND = Command(
    "matchup",
    "The chances when a batter faces a pitcher.",
    Handler(Matchup, answer.answer, {"main": reply.main, "why": reply.why}, reply.json),
    example="Judge Skubal",
    pitch="Does he really own this pitcher?",
)
