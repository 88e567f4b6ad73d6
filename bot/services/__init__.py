"""The game's use cases. They enforce its rules, own the transactions, and read the time from `Context.clock`."""
