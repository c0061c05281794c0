"""The player model: features, the preseason and in-season estimates, and their parameters."""
