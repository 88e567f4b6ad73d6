"""Discord's markup: keeping members' text out of it, and what a screen reader gets in its place."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache

from bot.engine.cards import parse_card
from bot.locales import _
from bot.locales.cards import card_name

_MARKUP = re.compile(r"[\\*_~`|<>\[\]()#:-]")
_JOINERS = "\u200c\u200d"
_BLANKS = re.compile("[\\s\u115f\u1160\u2065\u2800\u3164\uffa0\ufff0-\ufff8\ufffc\U0001d159]+")
"""Spaces, and the letters and symbols that are drawn as nothing."""
_TAGGED_FLAG = "🏴[\U000e0030-\U000e007a]{3,7}\U000e007f"
_TONED = ".[\ufe0f\U0001f3fb-\U0001f3ff]?"
_GLYPH = re.compile(f"{_TAGGED_FLAG}|[\U0001f1e6-\U0001f1ff]{{2}}|{_TONED}(?:\u200d{_TONED}){{0,3}}")
"""A character, or the several that make one emoji."""
_CARD = re.compile(r"(?:10|[2-9AJQK])[♠♥♦♣]")
_BETWEEN_CARDS = re.compile(rf"(?<=[♠♥♦♣]) (?={_CARD.pattern})")
_COMMAND = re.compile(r"`/([a-z-]+) ([a-z-]+)`")
_ORNAMENT = re.compile("[⛳🏅🏁🔥🥇🥈🥉💡🎉🍀🔍⚠✓]\ufe0f? ?")


def one_line(text: str, limit: int = 32) -> str:
    """Clean members' text of line breaks and of the controls that reorder text. The result is never blank.

    An emoji that starts within the limit is kept whole.
    """
    return _cleaned(text, limit) or _("(invisible)")


@lru_cache(maxsize=256)
def _cleaned(text: str, limit: int) -> str:
    kept = ""
    for glyph in _GLYPH.findall(_BLANKS.sub(" ", text)):
        if len(kept) >= limit:
            break
        kept = (kept + _without_controls(glyph)).lstrip()
    visible = any(unicodedata.category(c) not in ("Zs", "Cf", "Mn") for c in kept)
    return kept.rstrip() if visible else ""


def _without_controls(glyph: str) -> str:
    if re.fullmatch(_TAGGED_FLAG, glyph):
        return glyph  # a flag's tags are control characters too, and without them Scotland's flag is a black one
    return "".join(c for c in glyph if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))


def plain(text: str, limit: int = 32) -> str:
    """Escape members' text so that it is shown as typed, with no markdown, link, emoji code or mention."""
    text = _MARKUP.sub(r"\\\g<0>", one_line(text, limit))
    text = re.sub("[.@]", "\\g<0>\u200b", text)  # a backslash would stop neither `discord.gg/abc` nor `@everyone`
    right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if right_to_left else text


def spoken(text: str) -> str:
    """The same text with its symbols spelt out or dropped, for a screen reader."""

    def name(found: re.Match[str]) -> str:
        card = parse_card(found[0])
        return card_name(card) if card else found[0]

    text = _BETWEEN_CARDS.sub(", ", _ORNAMENT.sub("", text))
    text = _CARD.sub(name, text).replace(" · ", ", ")
    return re.sub(r"− *(\d+)", lambda found: _("minus {number}", number=found[1]), text)


@lru_cache(maxsize=2048)
def suits_as_text(text: str) -> str:
    """Ask for suits as plain glyphs: as emoji, spades and clubs all but vanish on a dark theme."""
    return _CARD.sub("\\g<0>\ufe0e", text)


def clickable(text: str, command_ids: Mapping[str, int]) -> str:
    """Turn each command that is named in backticks into a mention.

    Members' backticks are escaped, so theirs stay text.
    """

    def mention(found: re.Match[str]) -> str:
        return f"</{found[1]} {found[2]}:{command_ids[found[1]]}>" if found[1] in command_ids else found[0]

    return _COMMAND.sub(mention, text)


def when(moment: float, style: str = "R") -> str:
    """A time that Discord shows in each reader's own zone."""
    return f"<t:{moment:.0f}:{style}>"


def mentions(member_ids: Iterable[int]) -> str:
    return " ".join(f"<@{member_id}>" for member_id in member_ids)


def channel_url(guild_id: int | None, channel_id: int) -> str:
    """The address of a channel in a server, or of a DM or a group chat if there is no `guild_id`."""
    return f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"


def lines(*given: str) -> str:
    """Join the lines that are not empty."""
    return "\n".join(filter(None, given))


def dotted(*items: str) -> str:
    """Join the items that are not empty, with a dot between them."""
    return " · ".join(filter(None, items))


def small(text: str) -> str:
    return f"-# {text}" if text else ""
