from typing import ClassVar

from bot.discord_ui.transport.actions import Action


class _OfReminder(Action):
    """An action on the current reminder of the member who presses, however old the message is."""

    runs_urgent_jobs: ClassVar[bool] = False


class Show(_OfReminder, tag="remind"):
    apart: bool = False
    """Whether to answer in a new message, and leave the message that was pressed as it is."""


class PickHour(_OfReminder, tag="remind-hour"):
    hour: int


class AskZone(_OfReminder, tag="remind-zones"): ...


class TypedZone(_OfReminder, tag="remind-typed"):
    from_form: ClassVar[bool] = True


class PlacesAt(_OfReminder, tag="remind-places"):
    hour: int


class PickZone(_OfReminder, tag="remind-zone"):
    city: str


class SwitchOn(_OfReminder, tag="remind-on"):
    slow: ClassVar[bool] = True
    slow_in_place: ClassVar[bool] = True


class Stop(_OfReminder, tag="remind-stop"): ...
