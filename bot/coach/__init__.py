"""The coach, which values positions knowing which cards the stock holds but not their order. It does no I/O."""

VERSION = 1
"""The coach's version, stored with every analysis. Raise it with any change to the values, to redo old analyses.

An old review is worked out again when it is opened, and must agree with the totals that are stored for it.
"""
