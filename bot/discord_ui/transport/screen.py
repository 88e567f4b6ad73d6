"""A message as plain data."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Literal, NamedTuple

from bot.discord_ui.transport.actions import Action
from bot.locales import Catalogue, _, reader
from bot.model.members import Preferences
from renderer.scene import Look

Style = Literal["primary", "secondary", "success", "danger"]
GREEN, GOLD = 0x2E9E5B, 0xFFC72E
_DEFAULTS = Preferences()


class Button(NamedTuple):
    label: str
    action: Action
    style: Style = "secondary"
    enabled: bool = True


class Option(NamedTuple):
    label: str
    action: Action
    description: str | None = None
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Choice:
    prompt: str
    options: Sequence[Option]


@dataclass(frozen=True, slots=True)
class Picker:
    """Discord's own menu of a server's channels or roles. Its action's handler reads `Request.picked`."""

    of: Literal["channels", "roles"]
    prompt: str
    action: Action


@dataclass(frozen=True, slots=True)
class Beside:
    """Text with a button at its side."""

    text: str
    button: Button


@dataclass(frozen=True, slots=True)
class Picture:
    draw: Callable[[Look], bytes]
    words: str
    """The text that replaces the picture for a member who chose text only. It is also the default alt text."""
    extension: str = "png"
    plain: Callable[[], str] | None = None
    """The text that replaces the picture in the plain look, or when it cannot be sent. The default is `words`."""
    alt: str = ""
    """The alt text, if `words` has markup or members' names. Alt text is not markdown, so it escapes nothing."""


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: bytes


Part = str | list[Button] | Choice | Picker | Beside | Picture | Document
"""One part of a screen. A list of buttons is a row. Empty text and empty rows are left out."""


class Pings(NamedTuple):
    """Those whom a new message notifies, if it mentions them. An edit notifies nobody."""

    member_ids: tuple[int, ...] = ()
    role_ids: tuple[int, ...] = ()


_NOBODY = Pings()


class Place(Enum):
    AUTO = auto()
    """The screen replaces the private message that was pressed. Otherwise it is a new private message."""
    HERE = auto()
    """The screen replaces the message that was pressed, even a public one."""
    PRIVATE = auto()
    PUBLIC = auto()


@dataclass(frozen=True, slots=True)
class Screen:
    parts: Sequence[Part]
    preferences: Preferences = _DEFAULTS
    accent: int | None = None
    """The colour of a frame round the message. A screen with a picture has none, since a frame narrows it."""
    place: Place = Place.AUTO
    pings: Pings = _NOBODY
    menu_button: bool = True
    """Whether a private screen gets a Menu button. The menu has none, and a result has it behind More."""
    if_kept_private: str = ""
    """The note that replaces the usual one when a server makes this public message private."""
    on_shown: Callable[[int], Awaitable[None]] | None = None
    """A function that is awaited with the message's id, if the message is shown in public."""
    on_lost: Callable[[], Awaitable[None]] | None = None
    """A function that is awaited if the message could not be shown."""
    deferred_reply: "Callable[[], Awaitable[Screen]] | None" = None
    """Slow work whose screen replaces this private one, unless something on it is pressed first."""
    language: Catalogue = field(default_factory=reader)
    """The language that the screen was worded in, which its layout also uses."""


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    action: Action
    text: str
    label: str
    description: str
    placeholder: str


Reply = Screen | Form


def look_of(preferences: Preferences) -> Look:
    return Look(preferences.four_colour, preferences.high_contrast)


def notice(text: str, *buttons: Button) -> Screen:
    return Screen([text, list(buttons)], place=Place.PRIVATE)


def pager(page: int, more: bool, to: Callable[[int], Action], labels: tuple[str, str] | None = None) -> list[Button]:
    if not page and not more:
        return []
    back, onward = labels or (_("Previous"), _("Next"))
    return [Button(back, to(max(0, page - 1)), enabled=page > 0), Button(onward, to(page + 1), enabled=more)]
