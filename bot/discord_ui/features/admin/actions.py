from enum import StrEnum
from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class Setting(StrEnum):
    """The settings that are changed through the set-up screen's menu."""

    TIME = "time"
    PING = "ping"
    RULES = "rules"
    DEAL = "deal"
    LANGUAGE = "language"
    MATCHES = "matches"
    POSTS = "posts"
    CHAMPION = "champion"
    MANAGERS = "managers"


class SetUp(Action, tag="setup"): ...


class Edit(Action, tag="setup-edit"):
    """Show the set-up screen with the menu of one setting."""

    setting: Setting


class Choose(Action, tag="setup-choose"):
    setting: Setting
    value: str


class PickRole(Action, tag="setup-role"):
    setting: Setting


class DropRole(Action, tag="setup-no-role"):
    setting: Setting


class PickChannel(Action, tag="setup-channel"): ...


class StopPosting(Action, tag="setup-off"): ...


class AskZone(Action, tag="setup-zone"): ...


class TypedZone(Action, tag="setup-typed"):
    from_form: ClassVar[bool] = True


class PlacesAt(Action, tag="setup-places"):
    hour: int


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
