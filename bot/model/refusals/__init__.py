"""Reasons for saying no, as data. The interface words each one, and says what to do instead."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """The request was understood, and changed nothing."""

    def __init_subclass__(cls) -> None:
        dataclass(eq=False)(cls)


class Busy(Refusal):
    """The bot has too much in hand, such as a full queue for a worker."""


class TooLong(Refusal):
    """An option or a form holds more characters than its limit."""

    limit: int


class NotOnOffer(Refusal):
    """No screen of this version offers what was asked for. The button is out of date, or its id was made up."""
