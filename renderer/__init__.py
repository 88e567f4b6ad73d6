"""Frozen scenes in, image bytes out. Knows nothing of the bot or the rules."""
