"""The words for /help."""

from trueavg.render.card import Card, Item

_EXAMPLES = {
    "/trueavg 10 20": "What does a 10-for-20 start point to?",
    "/player Aaron Judge": "Judge him by his own record. Try last:7.",
    "/hot": "Which hot starts are real?",
    "/live Yankees": "Who's up, and what has today changed?",
    "/compare Soto 12-for-30": "Who is truly better?",
    "/odds Arraez": "Does he finish at .300?",
    "/debate Witt": "Put it to a vote, and settle it later.",
}
HELP = Card(
    "Is this for real?",
    (
        "A week of at-bats is mostly luck. I start from what we expected of a hitter (the prior), move as far as "
        "his at-bats earn, and give you a range.",
        "",
        *(Item(command, what, "\n") for command, what in _EXAMPLES.items()),
    ),
    footer="Add private:True to keep a reply to yourself.",
)
