"""/player."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.player import answer, prospect, reasons, reply
from trueavg.commands.player.question import Player, ProspectQuestion

COMMAND = Command(
    "player",
    "Judge a hitter or a pitcher by his own record.",
    Handler(Player, answer.answer, {"main": reply.main, "why": reasons.why, "math": reasons.math}, reply.json),
    example="Aaron Judge",
    pitch="Judge him by his own record. Try last:7.",
    follow_ups=(Handler(ProspectQuestion, prospect.answer, {"main": prospect.main}, prospect.json),),
)
