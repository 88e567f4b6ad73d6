"""The name, initial and colour by which a picture shows a member."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from zlib import crc32

from bot.discord_ui.shared import words
from bot.locales import _
from bot.model.members import Person
from renderer.paint import has_letter
from renderer.people import Badge

_COMPUTERS_COLOUR = 7


@lru_cache(maxsize=1024)
def drawable(text: str) -> str:
    """Members' text in plain letters, without emoji or other symbols that the font lacks.

    It is empty if the font lacks one of its letters, or if it has no letter or digit.
    """
    kept = []
    for letter in unicodedata.normalize("NFKC", " ".join(text.split())):
        category = unicodedata.category(letter)
        if category[0] in "LN" and not has_letter(letter):
            return ""
        if letter == " " or (category[0] not in "CMZ" and category != "So" and has_letter(letter)):
            kept.append(letter)
    return " ".join("".join(kept).split()) if any(map(str.isalnum, kept)) else ""


def badge(person: Person | None) -> Badge:
    """How a picture shows a member. None stands for one who has erased their data."""
    if person is None:
        return Badge(_("Ex-member"), "?", None)
    colour = crc32(str(person.id).encode())
    if name := drawable(person.name) or drawable(person.username):
        return Badge(name, next(filter(str.isalnum, name)).upper()[0], colour)
    digits = str(person.id)[-4:]
    return Badge(_("Player {digits}", digits=digits), digits[-1], colour)


def computer_badge() -> Badge:
    name = _("Computer")
    return Badge(name, name[0], _COMPUTERS_COLOUR)


def as_computer(name: str) -> str:
    """The name of a computer player, with the mark that tells it from a member."""
    return f"🤖 {name}"


def badges(people: Sequence[Person | None]) -> list[Badge]:
    """The badges of all who are in one picture. Members whose names would look the same go by their usernames."""
    found = {person: badge(person) for person in people}
    uses = Counter(each.name for each in found.values())
    return [
        badge(person._replace(name="")) if person and uses[found[person].name] > 1 else found[person]
        for person in people
    ]


def in_words(person: Person | None, written: Callable[[str], str], *, own: bool) -> str:
    """A member's name in the text of a picture. `written` makes the name safe for markdown, or for alt text."""
    name = written(person.name) if person else words.name(None)
    return _("{name} (you)", name=name) if own else name
