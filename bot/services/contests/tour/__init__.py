"""The tour: matches against nine computer players. A match has no closing time, so it is a round with no contest."""
