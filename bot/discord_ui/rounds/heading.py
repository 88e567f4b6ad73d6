"""The heading of a board: which hole it is, who plays it, and on what terms."""

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import dotted, plain
from bot.locales import _, day_name
from bot.locales.cards import grade_name
from bot.model.origins import PastDaily
from bot.model.rounds import Round
from bot.model.views import Play


def of_board(play: Play, owner: str, *, keeps_streak: bool = False) -> str:
    """A board's heading. It stays the same from press to press, so a long one may wrap without moving a button."""
    round_ = play.round
    rules = words.unusual_terms(round_.rules)
    if isinstance(round_.origin, PastDaily):
        about = _("keeps your streak") if keeps_streak else words.round_title(round_)
        return dotted(f"**{day_name(round_.origin.day, year=False)}**", about, rules)
    grade = "" if round_.ranked else grade_name(play.hole.grade)  # only practice lets the player choose it
    return dotted(_whose(round_, owner), _title(round_), grade, rules)


def _whose(round_: Round, owner: str) -> str:
    return plain(owner) if round_.public and owner else ""


def _title(round_: Round) -> str:
    title, hole = words.round_title(round_), {"number": round_.hole, "length": round_.length}
    if round_.length == 1:
        return f"**{title}, {day_name(round_.day, year=False)}**" if round_.day else f"**{title}**"
    if round_.ranked or round_.replay:
        return dotted(f"**{title}**", _("Hole {number}/{length}", **hole))
    return f"**{_('Hole {number} of {length}', **hole)}**"
