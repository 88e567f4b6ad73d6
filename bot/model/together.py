"""A board that a whole chat plays."""

from typing import NamedTuple

from bot.model.members import Person

WAIT = 20
"""Seconds before the member who made the last move may make another."""


class Turn(NamedTuple):
    """One press on a shared board that changed it."""

    number: int
    log_length: int
    """The length of that hole's log before the press."""
    member_id: int | None
    """The member who pressed, or None after they have erased their data."""
    at: float


class BoardMessage(NamedTuple):
    """A public message that shows a shared board."""

    channel_id: int
    message_id: int


class LastPress(NamedTuple):
    name: str | None
    action: str
    """The first action that the press added to the log. Empty if the press went on to the next hole."""


class Share(NamedTuple):
    person: Person | None
    cards: int


class LongestRun(NamedTuple):
    """Who began the longest run, and its length."""

    name: str | None
    run: int


class Teamwork(NamedTuple):
    shares: list[Share]
    """How many cards each member who made a move played, most first. Cards that were undone count for nobody."""
    best_shot: LongestRun | None
    best_before: int | None
    """The club's lowest net on the same rules and length, among the rounds that ended earlier."""
    best: int | None
    """The club's lowest net on the same rules and length, among all of its shared rounds."""
