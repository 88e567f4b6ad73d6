"""The menu of the lines on a hole's deal."""

from dataclasses import replace
from math import ceil

from bot.discord_ui.features.review.actions import OnLine
from bot.discord_ui.shared import handicap, words
from bot.discord_ui.transport.screen import Choice, Option
from bot.discord_ui.transport.text import dotted, one_line
from bot.locales import _
from bot.model.coaching import Subject, Whose
from bot.services.coaching.reviews import BEST_LINE, FinalHole
from renderer.paint import signed

_PLAYERS_PER_PAGE = 21


def other_lines(final: FinalHole, asked: OnLine, shown: Subject | None = None) -> Choice | str:
    """The menu of other lines, whose options repeat the action `asked` for that line.

    The first page of players follows the last.
    """
    if final.held_until is not None:
        return ""
    pages = max(1, ceil(len(final.others) / _PLAYERS_PER_PAGE))
    start = asked.page % pages * _PLAYERS_PER_PAGE

    def option(label: str, round_id: int, whose: Whose, description: str | None = None) -> Option:
        to = replace(asked, whose_id=round_id if whose is Whose.OWN else BEST_LINE, coach=whose is Whose.COACH)
        return Option(label, to, description, chosen=shown == (round_id, final.hole.number, whose))

    mine, best = final.round.id, _("Score {score}, with the stock seen", score=signed(final.hole.best or 0))
    options = [
        option(_("The team's line") if final.round.shared else _("My line"), mine, Whose.OWN),
        option(_("The coach's line"), mine, Whose.COACH, _("The best play with the stock unseen")),
        option(_("The best line"), mine, Whose.BEST, best),
    ]
    for other in final.others[start : start + _PLAYERS_PER_PAGE]:
        result = _("Not finished") if other.net is None else words.net(other.net, leading=True)
        off = handicap.named(other.handicap) if other.handicap else ""
        options.append(
            option(_("{name}'s line", name=one_line(other.name)), other.round_id, Whose.OWN, dotted(result, off))
        )
    if pages > 1:
        options.append(Option(_("More players…"), replace(asked, page=asked.page + 1)))
    return Choice(_("See another line"), options)
