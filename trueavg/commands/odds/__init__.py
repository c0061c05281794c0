"""/odds."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.odds import answer, reply
from trueavg.commands.odds.question import Odds

COMMAND = Command(
    "odds",
    "The chance that he finishes the season at .300, or any mark.",
    Handler(Odds, answer.answer, {"main": reply.main, "why": reply.why}, reply.json),
    example="Arraez",
    pitch="Does he finish at .300?",
)
