"""The words for /help."""

from trueavg.render.card import Card, Item

HELP = Card(
    "Is this for real?",
    (
        "A week of at-bats is mostly luck. I start from what hitters usually do, move as far as his at-bats earn, "
        "and give you a range.\n",
        Item("/trueavg 10 20", "What a 10-for-20 start points to. Add remaining:500 to see where he finishes."),
        Item("/player Aaron Judge", "Judge him by his own record. Try last:7 or stat:OBP."),
        Item("/hot", "The hottest starts, and what they really are."),
        Item("/live Yankees", "Who's up, and what today has changed."),
        Item("/compare Soto 12-for-30", "Who is truly better?"),
        Item("/odds Arraez", "Does he finish at .300?"),
        Item("/debate Witt", "Put it to a vote, and settle it later."),
    ),
    footer="Add private:True to keep a reply to yourself.",
)
