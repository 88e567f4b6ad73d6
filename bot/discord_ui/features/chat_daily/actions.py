from typing import ClassVar, Self

from bot.discord_ui.transport.actions import Action
from bot.services.clubs import zones


class Draft(Action):
    """The settings that have been chosen and not yet saved. An empty field leaves that setting as it is."""

    runs_urgent_jobs: ClassVar[bool] = False
    zone: str = ""
    rules: str = ""
    deal: str = ""

    @classmethod
    def of(cls, draft: "Draft") -> Self:
        return cls(draft.zone, draft.rules, draft.deal)


class ChatDaily(Draft, tag="chat"): ...


class AskZone(Draft, tag="chat-zone"): ...


class TypedZone(Draft, tag="chat-typed"):
    from_form: ClassVar[bool] = True


class PlacesAt(Draft, tag="chat-hour"):
    hour: int = 0


class Save(Draft, tag="chat-save"): ...


class ChatLanguage(Action, tag="chat-language"):
    language: str


def zone_in_id(zone: str) -> str:
    """Encode a time zone for a button's id, which cannot hold capitals, `/`, `:` or `+`."""
    return zones.shown(zone).lower().replace("/", "_").replace(":", "").replace("+", "_")


def zone_from_id(field: str) -> str:
    return field.replace("utc_", "utc+")
