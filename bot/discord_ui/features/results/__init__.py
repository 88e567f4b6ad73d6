"""The figures behind a result."""
