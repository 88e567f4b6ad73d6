"""Errors of the machine or the database, as opposed to refusals of what a member asked."""


class StorageError(Exception):
    """The database cannot be used just now. The message is one plain clause, for the host."""
