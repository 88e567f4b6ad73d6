"""What a button, a menu option or a form asks for, and the id that carries it.

An id is the action's tag and then its fields, between colons. Ids live on in messages already sent, so a tag is
never reused, and a field is only ever added at the end, with a default.
"""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self, dataclass_transform

_RECORD_ID, _NUMBER, _WORD = re.compile(r"[0-9]{1,18}"), re.compile(r"[0-9]{1,6}"), re.compile(r"[a-z0-9_-]{0,32}")


@dataclass_transform(frozen_default=True)
class Action:
    tag: ClassVar[str]
    slow: ClassVar[bool] = False
    """Whether the work may take more than Discord's three seconds, so that the press is acknowledged first."""
    slow_in_place: ClassVar[bool] = False
    """Whether the slow answer replaces the private message that was pressed."""
    has_follow_ups: ClassVar[bool] = False
    starts_play: ClassVar[bool] = False
    """Whether the member who presses this wants to play."""
    from_form: ClassVar[bool] = False
    runs_urgent_jobs: ClassVar[bool] = True
    """Whether the club's overdue contests are closed before the handler runs.

    An action that shows no contest sets this to False. So does a move, since its own round shows whether it is overdue.
    """

    def __init_subclass__(cls, tag: str = "") -> None:
        dataclass(frozen=True)(cls)
        if tag:
            cls.tag = tag

    @property
    def id(self) -> str:
        return ":".join([self.tag, *[str(int(v) if isinstance(v, bool) else v) for v in vars(self).values()]])

    @classmethod
    def read(cls, parts: Sequence[str]) -> Self | None:
        """Build the action from the parts of its id after the tag. None if this version could not have written them."""
        kind: Any = cls  # each subclass is a dataclass
        declared = fields(kind)
        if len(parts) > len(declared):
            return None
        try:
            return cls(*[_read(field.name, field.type, part) for field, part in zip(declared, parts, strict=False)])
        except (TypeError, ValueError):
            return None


def _read(name: str, kind: Any, text: str) -> object:
    pattern = _RECORD_ID if name.endswith("_id") else _NUMBER if kind in (int, bool) else _WORD
    if not pattern.fullmatch(text):
        raise ValueError(text)
    return bool(int(text)) if kind is bool else kind(text)


def new_key() -> str:
    return secrets.token_hex(4)
