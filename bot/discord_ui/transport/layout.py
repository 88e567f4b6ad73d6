"""Turns a `Screen` or a `Form` into the discord.py objects that are sent.

Every view is stopped before it is sent, so discord.py does not store it. Presses arrive in `on_interaction` instead,
and a button's id holds all that its handler needs.
"""

from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from typing import Any, NamedTuple, Protocol, cast

import discord
from discord import ui

from bot.discord_ui.transport.screen import (
    Beside,
    Button,
    Choice,
    Document,
    Form,
    Option,
    Part,
    Picker,
    Picture,
    Screen,
    look_of,
)
from bot.discord_ui.transport.text import clickable, spoken, suits_as_text
from bot.locales import _, reading

SELECT_ID_PREFIX = "choice:"
"""Marks the id of a select menu, whose action is in the value of the option picked."""
MAX_TYPED = 200
_KINDS = discord.ChannelType
POSTABLE = [_KINDS.text, _KINDS.news, _KINDS.public_thread, _KINDS.private_thread, _KINDS.news_thread]
"""The kinds of channel that a manager can choose for the bot's posts."""
_MAX_ALT_TEXT_LENGTH, _MAX_BUTTON_LENGTH, _MAX_OPTION_LENGTH = 1024, 80, 100

Item = ui.Item[ui.LayoutView]


class _HasCommandIds(Protocol):
    command_ids: Mapping[str, int]


class Message(NamedTuple):
    """A screen that is ready to send. Its files can be sent only once."""

    view: ui.LayoutView
    files: list[discord.File]
    upload_bytes: int


def _clipped(text: str, limit: int) -> str:
    """Shorten text to a limit in UTF-16 units, because Discord refuses a whole message for one long label."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * limit else units[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


class _Builder:
    """Builds the components of one message, and collects the files that they show."""

    def __init__(self, screen: Screen, command_ids: Mapping[str, int], uploads: bool) -> None:
        self.preferences, self.command_ids, self.uploads = screen.preferences, command_ids, uploads
        self.files: list[discord.File] = []
        self.upload_bytes = 0
        self.button_ids: set[str] = set()

    def attach(self, data: bytes, name: str, description: str | None = None) -> str:
        """Add a file to the message, and return the URL by which a component refers to it."""
        self.files.append(discord.File(BytesIO(data), name, description=description))
        self.upload_bytes += len(data)
        return f"attachment://{name}"

    def label(self, text: str) -> str:
        return spoken(text) if self.preferences.text_only else suits_as_text(text)

    def text(self, text: str) -> ui.TextDisplay[ui.LayoutView]:
        return ui.TextDisplay(clickable(self.label(text), self.command_ids))

    def button(self, button: Button) -> Item:
        custom_id = button.action.id
        while custom_id in self.button_ids:  # two buttons may have one action, but Discord wants their ids to differ
            custom_id += "+"
        self.button_ids.add(custom_id)
        return ui.Button(
            style=discord.ButtonStyle[button.style],
            label=_clipped(self.label(button.label), _MAX_BUTTON_LENGTH),
            custom_id=custom_id,
            disabled=not button.enabled,
        )

    def option(self, option: Option) -> discord.SelectOption:
        return discord.SelectOption(
            label=_clipped(self.label(option.label), _MAX_OPTION_LENGTH),
            value=option.action.id,
            description=_clipped(self.label(option.description), _MAX_OPTION_LENGTH) if option.description else None,
            default=option.chosen,
        )

    def item(self, index: int, part: Part) -> Item:
        match part:
            case str():
                return self.text(part)
            case list():
                return ui.ActionRow(*map(self.button, part))
            case Beside(text, button):
                return ui.Section(self.text(text), accessory=self.button(button))
            case Choice(prompt, options):
                custom_id, choices = f"{SELECT_ID_PREFIX}{index}", [*map(self.option, options)]
                return ui.ActionRow(ui.Select(custom_id=custom_id, placeholder=prompt, options=choices))
            case Picker("channels", prompt, action):
                return ui.ActionRow(ui.ChannelSelect(custom_id=action.id, placeholder=prompt, channel_types=POSTABLE))
            case Picker(_roles, prompt, action):
                return ui.ActionRow(ui.RoleSelect(custom_id=action.id, placeholder=prompt))
            case Document() if not self.uploads:
                missing = _(
                    "Discord allows no uploads here just now, so the file is missing. Try again later, or in a DM."
                )
                return ui.TextDisplay(f"⚠️ {missing}")
            case Document(name, data):
                return ui.File(self.attach(data, name))
            case Picture(words=description) if self.preferences.text_only:
                return self.text(description)
            case Picture() if self.preferences.plain_board or not self.uploads:
                return ui.TextDisplay(part.plain()) if part.plain else self.text(part.words)
            case Picture(draw, description, extension):
                # Clients cache a picture by its name, so the name changes whenever the picture does.
                data, alt = draw(look_of(self.preferences)), _clipped(part.alt or description, _MAX_ALT_TEXT_LENGTH)
                url = self.attach(data, f"golf-{sha256(data).hexdigest()[:12]}.{extension}", alt)
                return ui.MediaGallery(discord.MediaGalleryItem(url, description=alt))


def message(screen: Screen, client: discord.Client, *, uploads: bool = True) -> Message:
    """Draw a screen's pictures and build its components. With `uploads=False`, text takes the place of each file."""
    builder = _Builder(screen, cast(_HasCommandIds, client).command_ids, uploads)
    with reading(screen.language):
        items = [builder.item(index, part) for index, part in enumerate(screen.parts) if part]
    if screen.accent is not None:
        items = [ui.Container(*items, accent_colour=screen.accent)]
    view = ui.LayoutView(timeout=None)
    for item in items:
        view.add_item(item)
    view.stop()
    return Message(view, builder.files, builder.upload_bytes)


def allowed_mentions(screen: Screen) -> discord.AllowedMentions:
    members, roles = ([discord.Object(id_) for id_ in ids] for ids in screen.pings)
    return discord.AllowedMentions(everyone=False, users=members or False, roles=roles or False, replied_user=False)


def texts(view: ui.LayoutView) -> list[str]:
    """The paragraphs of text in a view, in order."""
    return [item.content for item in view.walk_children() if isinstance(item, ui.TextDisplay)]


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=form.action.id)
    entry: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="text", placeholder=form.placeholder, max_length=MAX_TYPED)
    built.add_item(ui.TextDisplay(suits_as_text(form.text)))
    built.add_item(ui.Label(text=form.label, description=form.description, component=entry))
    built.stop()
    return built


def action_id(data: Any) -> str:
    """The id of the action that a press, a pick or a submitted form asks for, read from the interaction's data."""
    custom_id = str(data.get("custom_id", ""))
    return str((data.get("values") or [""])[0]) if custom_id.startswith(SELECT_ID_PREFIX) else custom_id.rstrip("+")


def typed_text(data: Any) -> str:
    """What was typed into a form, read from the interaction's data."""
    for holder in data.get("components", ()):
        for field in holder.get("components") or [holder.get("component") or {}]:
            if isinstance(field.get("value"), str):
                return str(field["value"])
    return ""
