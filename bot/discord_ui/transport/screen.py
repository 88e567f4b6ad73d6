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
class Beside:
    """Text with a button at its side."""

    text: str
    button: Button


@dataclass(frozen=True, slots=True)
class Picture:
    draw: Callable[[Look], bytes]
    words: str
    """Its alt text, and what stands in its place for a member who chose text only."""
    extension: str = "png"
    plain: Callable[[], str] | None = None
    """What stands in its place in the plain look, and where it cannot be sent. Without it, its words do."""


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: bytes


Part = str | list[Button] | Choice | Beside | Picture | Document
"""A list of buttons is a row. Empty text and empty rows are left out."""


class Pings(NamedTuple):
    """Those whom a new message notifies, if it mentions them. An edit notifies nobody."""

    member_ids: tuple[int, ...] = ()
    role_ids: tuple[int, ...] = ()


_NOBODY = Pings()


class Place(Enum):
    AUTO = auto()
    """In place of the private message that was pressed, and otherwise a new private one."""
    HERE = auto()
    """In place of the message that was pressed, even a public one."""
    PRIVATE = auto()
    PUBLIC = auto()


@dataclass(frozen=True, slots=True)
class Screen:
    parts: Sequence[Part]
    preferences: Preferences = _DEFAULTS
    accent: int | None = None
    """Frames the message in this colour. Boards go without, since a frame narrows the picture."""
    place: Place = Place.AUTO
    pings: Pings = _NOBODY
    home: bool = False
    """It is the start screen, to which every other private one has a way back."""
    if_kept_private: str = ""
    """What to say, in place of the usual, where a server makes this public message private."""
    on_shown: Callable[[int], Awaitable[None]] | None = None
    """Awaited with the message's id, if the message is public."""
    on_lost: Callable[[], Awaitable[None]] | None = None
    """Awaited if it could not be shown."""
    deferred_reply: "Callable[[], Awaitable[Screen]] | None" = None
    """Slow work whose screen replaces this private one, unless something on it is pressed first."""
    language: Catalogue = field(default_factory=reader)
    """The one that it was worded in, and so is laid out in."""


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
