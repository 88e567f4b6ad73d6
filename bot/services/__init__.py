"""Use cases. They own the transactions and are handed the clock."""
