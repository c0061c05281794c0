"""/compare."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.compare import answer, reply
from trueavg.commands.compare.question import Compare

COMMAND = Command(
    "compare",
    "Which of two hitters, or two pitchers, is truly better?",
    Handler(Compare, answer.answer, {"main": reply.main, "why": reply.why}, reply.json),
    example="Soto 12-for-30",
    pitch="Who is truly better?",
)
