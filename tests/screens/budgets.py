"""How many words and buttons each kind of screen may have in English, and how they are counted."""

import re
from datetime import UTC, datetime, timedelta
from math import inf
from typing import NamedTuple

from babel.dates import format_date, format_time, format_timedelta


class Budget(NamedTuple):
    words: float
    buttons: int


BOARD, FIRST_BOARD = Budget(20, 14), Budget(35, 14)
RESULT = Budget(35, 4)
CARD = Budget(40, 3)
"""The day's card, and a race's or a tournament's."""
MENU = Budget(30, 6)
STATS = Budget(40, 4)
OTHER = Budget(55, 7)
"""Any other screen that a player meets. The aim is about 50 words and 6 buttons."""
UNLIMITED = Budget(inf, 40)
"""The help, the privacy policy and the managers' screens."""


def with_times(text, now, language="en"):
    """Write out each of Discord's timestamps as a client would."""

    def written(found):
        moment, style = datetime.fromtimestamp(int(found[1]), UTC), found[2]
        if style == "R":
            return format_timedelta(timedelta(seconds=int(found[1]) - now), add_direction=True, locale=language)
        time, day = format_time(moment, "HH:mm"), format_date(moment, "long", language)
        return time if style in "tT" else day if style in "dD" else f"{day} {time}"

    return re.sub(r"<t:(\d+):(\w)>", written, text)


def words(shown, now):
    """The words of a message's text. A number or a card is a word, and an emoji or a dot is not."""
    return sum(any(map(str.isalnum, word)) for word in with_times(shown.text, now).split())
