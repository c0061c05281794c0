"""/live."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.live import answer, reply
from trueavg.commands.live.question import Live

COMMAND = Command(
    "live",
    "The at-bat under way, and what today has changed.",
    Handler(Live, answer.answer, {"main": reply.main}, reply.json),
    example="Yankees",
    pitch="Who's up, and what has today changed?",
)
