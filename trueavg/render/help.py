"""The words for /help."""

from trueavg.render.card import Card, Item

HELP = Card(
    "Is this for real?",
    (
        "A week of at-bats is mostly luck. I start from what hitters usually do, move as far as his at-bats earn, "
        "and give you a range.\n",
        Item("/trueavg 10 20", "What a 10-for-20 start points to. Add remaining:500 to see where he finishes."),
    ),
    footer="Add private:True to keep a reply to yourself.",
)
