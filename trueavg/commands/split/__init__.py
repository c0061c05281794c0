"""/split."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.split import answer, reply
from trueavg.commands.split.question import SplitQuestion

COMMAND = Command(
    "split",
    "Is his platoon, clutch or home split for real?",
    Handler(SplitQuestion, answer.answer, {"main": reply.main, "why": reply.why}, reply.json),
    example="Devers lefties",
    pitch="Can he really not hit lefties?",
)
