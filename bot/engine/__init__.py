"""The game itself: standard library only, no I/O and no clock."""
