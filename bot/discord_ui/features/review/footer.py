"""What the pages of a review share: the heading, and what is held back."""

from bot.discord_ui.features.review.actions import Retry, Review
from bot.discord_ui.rounds import verdicts
from bot.discord_ui.shared import kinds, words
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import dotted, small, when
from bot.locales import _
from bot.services.coaching.reviews import FinalHole


def heading(final: FinalHole) -> str:
    hole, ranked = final.hole, final.round.ranked
    which = _("Hole {number}", number=hole.number) if final.round.length > 1 else words.round_title(final.round)
    figure = words.lead_figure(hole.net if ranked else hole.score, ranked=ranked) if hole.counts else ""
    stopped = "" if final.line.boards[-1].over else verdicts.unfinished_title(final.round)
    return dotted(f"**{dotted(_('Review'), which)}**", stopped, figure)


def to_summary(final: FinalHole) -> Button:
    return Button(_("Summary"), Review(final.round.id, final.hole.number))


def retry_from(final: FinalHole, ply: int) -> list[Button]:
    if final.held_until is not None or final.line.boards[ply].over:
        return []
    return [Button(_("Retry"), Retry(final.round.id, final.hole.number, ply), "success")]


def held_back(final: FinalHole) -> str:
    if final.held_until is None:
        return ""
    return small(_(kinds.of_contest(final.round.kind).review_held_back, when=when(final.held_until)))
