"""Timing, and the loopback servers that the tests share."""
