"""What the bot and the terminal share."""

__version__ = "0.3.0"
