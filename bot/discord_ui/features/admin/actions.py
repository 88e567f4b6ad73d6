from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class PickZone(Action, tag="zone"):
    city: str


class PostHere(Action, tag="post-here"): ...


class CreateRole(Action, tag="role-create"):
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True


class UseRole(Action, tag="role-use"):
    """Give the champion a role although the bot cannot check which channels it opens."""

    role: str
    """The role's id, which has too many digits for a number in a button's id."""


class Excuse(Action, tag="excuse"):
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True
    day: str
    on: bool
    """False takes the excuse back."""
