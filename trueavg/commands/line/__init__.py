"""/trueavg."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.line import answer, pitching, reply
from trueavg.commands.line.question import Line, PitchingLine

COMMAND = Command(
    "trueavg",
    "Is this for real? See what a batting line points to.",
    Handler(Line, answer.answer, {"main": reply.main, "why": reply.why, "math": reply.math}, reply.json),
    example="10 20",
    pitch="What does a 10-for-20 start point to?",
    follow_ups=(Handler(PitchingLine, pitching.answer, {"main": pitching.main}, pitching.json),),
    terminal_name="line",
    needs_data=False,
)
