"""From a `Screen` or a `Form` to what discord.py sends.

Every view is stopped before it is sent, so discord.py keeps nothing: presses arrive in `on_interaction`, and
their ids say all there is to say.
"""

import secrets
from collections.abc import Iterable, Mapping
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
    Picture,
    Screen,
    look_of,
)
from bot.discord_ui.transport.text import clickable, spoken, suits_as_text
from bot.locales import _, reading

CHOICE = "choice:"
"""The start of a menu's own id. What it asks for is in the value of the option picked."""
MOST_TYPED = 200
_MOST_ALT_TEXT, _MOST_BUTTON, _MOST_OPTION = 1024, 80, 100
_ROW, _BUTTON, _MENU, _SECTION, _TEXT, _GALLERY, _FILE, _CONTAINER = 1, 2, 3, 9, 10, 12, 13, 17
_STYLES = {style.name: style.value for style in discord.ButtonStyle}


class _KnowsItsCommands(Protocol):
    command_ids: Mapping[str, int]


Component = dict[str, Any]
"""As Discord's API has it. Making discord.py's objects of a board's twenty would cost more than drawing it."""


class View(ui.LayoutView):
    def __init__(self, components: list[Component]) -> None:
        super().__init__(timeout=None)
        self.components = components
        self.stop()

    def to_components(self) -> list[Component]:
        return self.components

    def has_components_v2(self) -> bool:
        return True


class Message(NamedTuple):
    view: View
    files: list[discord.File]
    upload: int
    """The bytes in those files."""


def _clipped(text: str, limit: int) -> str:
    """Discord refuses a whole message for one long label. It may count in UTF-16 units."""
    units = text.encode("utf-16-le")
    return text if len(units) <= 2 * limit else units[: 2 * limit - 2].decode("utf-16-le", "ignore") + "…"


def _text(content: str) -> Component:
    return {"type": _TEXT, "content": content}


class _Builder:
    def __init__(self, screen: Screen, command_ids: Mapping[str, int], uploads: bool, hurried: bool) -> None:
        self.preferences, self.command_ids, self.uploads = screen.preferences, command_ids, uploads
        self.hurried = hurried
        self.files: list[discord.File] = []
        self.ids: set[str] = set()
        self.upload = 0

    def attach(self, data: bytes, name: str, description: str | None = None) -> str:
        self.files.append(discord.File(BytesIO(data), name, description=description))
        self.upload += len(data)
        return f"attachment://{name}"

    def label(self, text: str) -> str:
        return spoken(text) if self.preferences.text_only else suits_as_text(text)

    def text(self, text: str) -> Component:
        return _text(clickable(self.label(text), self.command_ids))

    def button(self, button: Button) -> Component:
        custom_id = button.action.id
        while custom_id in self.ids:  # two buttons may do the same, but Discord wants their ids to differ
            custom_id += "+"
        self.ids.add(custom_id)
        return {
            "type": _BUTTON,
            "style": _STYLES[button.style],
            "label": _clipped(self.label(button.label), _MOST_BUTTON),
            "custom_id": custom_id,
            "disabled": not button.enabled,
        }

    def option(self, option: Option) -> Component:
        built = {"label": _clipped(self.label(option.label), _MOST_OPTION), "value": option.action.id}
        if option.description:
            built["description"] = _clipped(self.label(option.description), _MOST_OPTION)
        return {**built, "default": option.chosen}

    def item(self, at: int, part: Part) -> Component:
        match part:
            case str():
                return self.text(part)
            case list():
                return {"type": _ROW, "components": [*map(self.button, part)]}
            case Beside(text, button):
                return {"type": _SECTION, "components": [self.text(text)], "accessory": self.button(button)}
            case Choice(prompt, options):
                menu = {"type": _MENU, "custom_id": f"{CHOICE}{at}", "placeholder": prompt}
                return {"type": _ROW, "components": [{**menu, "options": [*map(self.option, options)]}]}
            case Document() if not self.uploads:
                missing = _(
                    "Discord allows no uploads here just now, so the file is missing. Try again later, or in a DM."
                )
                return _text(f"⚠️ {missing}")
            case Document(name, data):
                return {"type": _FILE, "file": {"url": self.attach(data, name)}}
            case Picture(words=description) if self.preferences.text_only:
                return self.text(description)
            case Picture() if self.preferences.plain_board or not self.uploads:
                return _text(part.plain()) if part.plain else self.text(part.words)
            case Picture(draw, description, extension):
                name, alt = f"golf-{secrets.token_hex(6)}.{extension}", _clipped(description, _MOST_ALT_TEXT)
                draw = part.sketch if part.sketch and self.hurried else draw
                address = self.attach(draw(look_of(self.preferences)), name, alt)
                return {"type": _GALLERY, "items": [{"media": {"url": address}, "description": alt}]}


def message(screen: Screen, client: discord.Client, *, uploads: bool = True, hurried: bool = False) -> Message:
    builder = _Builder(screen, cast(_KnowsItsCommands, client).command_ids, uploads, hurried)
    with reading(screen.language):
        items = [builder.item(at, part) for at, part in enumerate(screen.parts) if part]
    if screen.accent is not None:
        items = [{"type": _CONTAINER, "accent_color": screen.accent, "components": items}]
    return Message(View(items), builder.files, builder.upload)


def allowed_mentions(screen: Screen) -> discord.AllowedMentions:
    members, roles = ([discord.Object(id_) for id_ in ids] for ids in screen.pings)
    return discord.AllowedMentions(everyone=False, users=members or False, roles=roles or False, replied_user=False)


def texts(components: Iterable[Component]) -> list[str]:
    """What a message says."""
    found: list[str] = []
    for component in components:
        found += [component["content"]] if "content" in component else texts(component.get("components", ()))
    return found


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=form.action.id)
    entry: ui.TextInput[ui.Modal] = ui.TextInput(custom_id="text", placeholder=form.placeholder, max_length=MOST_TYPED)
    built.add_item(ui.TextDisplay(suits_as_text(form.text)))
    built.add_item(ui.Label(text=form.label, description=form.description, component=entry))
    built.stop()
    return built


def action_id(data: Any) -> str:
    """The id of the action that a press, a pick or a submitted form asks for."""
    custom_id = str(data.get("custom_id", ""))
    return str((data.get("values") or [""])[0]) if custom_id.startswith(CHOICE) else custom_id.rstrip("+")


def typed_text(data: Any) -> str:
    """What was typed into a form."""
    for holder in data.get("components", ()):
        for field in holder.get("components") or [holder.get("component") or {}]:
            if isinstance(field.get("value"), str):
                return str(field["value"])[:MOST_TYPED]
    return ""
