"""/team, and /hot's list of teams."""

from trueavg.commands.base import Command, Handler
from trueavg.commands.team import answer, reply
from trueavg.commands.team.question import TeamList, TeamQuestion

COMMAND = Command(
    "team",
    "Is a team's record for real?",
    Handler(TeamQuestion, answer.answer, {"main": reply.main, "why": reply.why}, reply.json),
    example="12-3",
    pitch="Are we actually good?",
    follow_ups=(Handler(TeamList, answer.ranking, {"main": reply.listing}, reply.listing_json),),
)
