"""/player."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.player import answer, reply
from trueavg.commands.player.question import Player

COMMAND = Command(
    "player",
    "Judge a hitter by his own record.",
    Handler(Player, answer.answer, {"main": reply.main, "math": reply.math, "sceptic": reply.doubts}, reply.json),
    example="Aaron Judge",
    pitch="Judge him by his own record. Try last:7.",
)
