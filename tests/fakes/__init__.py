"""Loopback stand-ins for Discord and MLB, and leagues to fill them. The benchmarks use them too."""
