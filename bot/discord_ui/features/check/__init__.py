"""`/golf-admin check`: trying, on the real Discord, what the tests can only assume."""
