"""/debate."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.debate import answer, reply, settling
from trueavg.commands.debate.question import Call, Debate, Reveal, Settle

COMMAND = Command(
    "debate",
    "Put a player or a team to a vote, then reveal the odds and settle it later.",
    Handler(Debate, answer.begin, {"main": reply.opening}),
    example="Witt",
    pitch="Put it to a vote, and settle it later.",
    follow_ups=(
        Handler(Reveal, settling.reveal, {"main": reply.later}),
        Handler(Settle, settling.settle, {"main": reply.later}),
        Handler(Call, settling.revisit, {"main": reply.later}),
    ),
)
