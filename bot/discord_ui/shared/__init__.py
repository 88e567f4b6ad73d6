"""Wording, buttons and helpers that several features use. They know no feature, apart from its `actions`."""
