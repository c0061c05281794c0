"""Registering the commands with Discord, and checking a host's set-up."""
