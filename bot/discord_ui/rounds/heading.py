"""The heading of a board: which hole it is, who plays it, and on what terms."""

from bot.discord_ui.shared import handicap, words
from bot.discord_ui.transport.text import dotted, one_line, plain
from bot.engine.rules import Rules
from bot.locales import _, day_name
from bot.locales.cards import grade_name, rules_name
from bot.model.rounds import Round
from bot.model.views import Play
from renderer.paint import signed

_LINE = 269
"""The width in pixels of a line on a narrow phone, less a margin for bold type."""
_WIDTHS = {" ·,ijl": 3.7, "/frt": 5.2, "csz": 6.8, "CEFLPRST−": 8.2, "MWmw@%&…": 13.2}
_LETTERS = {letter: width for letters, width in _WIDTHS.items() for letter in letters}
_LAST_ALPHABETIC = "\u052f"
"""The last character of Latin, Greek and Cyrillic. Later characters may be as wide as an emoji."""


def in_full(play: Play, owner: str) -> str:
    whose = plain(owner) if play.round.public and owner else ""
    return dotted(whose, _heading(play, _title(play.round), rules_name(play.round.rules), _handicap(play.round)))


def of_board(play: Play, owner: str) -> str:
    """A board's heading, in one line.

    To fit, it drops these in turn: the name of the usual rules, the long title, the handicap, the name of any rules,
    and the end of the player's name.
    """
    if play.preferences.text_only:
        return in_full(play, owner)
    round_, name = play.round, one_line(owner) if play.round.public and owner else ""
    rules = rules_name(round_.rules)
    unusual = "" if round_.rules is Rules.STANDARD else rules
    long, short = _title(round_), _short_title(round_)
    off = _handicap(round_)
    forms = (long, rules, off), (long, unusual, off), (short, unusual, off), (short, unusual, ""), (short, "", "")
    for form in forms:
        heading = _heading(play, *form)
        room = _LINE - _width(heading.replace("*", "")) - (_width(" · ") if name else 0)
        if _width(name) <= room:
            break
    return dotted(plain(_cut(name, room)) if name else "", heading)


def _heading(play: Play, title: str, rules: str, off: str) -> str:
    return dotted(f"**{title}**", grade_name(play.hole.grade), rules, _("Par {par}", par=signed(play.hole.par)), off)


def _handicap(round_: Round) -> str:
    return handicap.named(round_.handicap) if round_.handicap else ""


def _title(round_: Round) -> str:
    parts = []
    if round_.length == 1 or round_.ranked or round_.replay:
        parts.append(words.round_title(round_))
    if round_.day:
        parts.append(day_name(round_.day, year=False))
    if round_.length > 1:
        parts.append(_("Hole {number} of {length}", number=round_.hole, length=round_.length))
    return ", ".join(parts)


def _short_title(round_: Round) -> str:
    special = round_.ranked or round_.replay
    if round_.length == 1:
        return words.round_title(round_) if special else _("Practice")
    return f"{words.round_title(round_) if special else _('Hole')} {round_.hole}/{round_.length}"


def _cut(name: str, room: float) -> str:
    starts = (f"{one_line(name, length)}…" for length in range(len(name), 0, -1))
    return next((start for start in (name, *starts) if _width(start) <= room), "…")


def _width(text: str) -> float:
    """Estimate the width of small text in pixels. The reader's font is not known."""
    return sum(
        _LETTERS.get(letter, 18 if letter > _LAST_ALPHABETIC else 10.5 if letter.isupper() else 8.4) for letter in text
    )
