"""The tour against the computer."""
