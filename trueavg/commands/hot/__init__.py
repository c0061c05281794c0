"""/hot."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.hot import answer, reply
from trueavg.commands.hot.question import Hot

COMMAND = Command(
    "hot",
    "The hottest starts, and what they really are.",
    Handler(Hot, answer.answer, {"main": reply.main}, reply.json),
    pitch="Which hot starts are real?",
)
