"""`make bench`. docs/performance.md has the figures and says how each is measured."""
