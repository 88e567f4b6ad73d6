"""What the pages of a review share: the ways between them, and what is held back."""

from bot.discord_ui.features.review.actions import Retry, Review
from bot.discord_ui.shared import kinds, words
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Choice, Option
from bot.discord_ui.transport.text import dotted, small, when
from bot.locales import _
from bot.model.views import HoleFigures
from bot.services.coaching.reviews import FinalHole
from bot.services.coaching.verdicts import Summary
from renderer.paint import signed


def to_review(final: FinalHole) -> Button:
    return Button(_("Review"), Review(final.round.id, final.hole.number))


def retry_from(final: FinalHole, ply: int) -> list[Button]:
    if final.held_until is not None or final.line.boards[ply].over:
        return []
    return [Button(_("Retry"), Retry(final.round.id, final.hole.number, ply), "success")]


def held_back(final: FinalHole) -> str:
    if final.held_until is None:
        return ""
    return small(_(kinds.of_contest(final.round.kind).review_held_back, when=when(final.held_until)))


def other_holes(summary: Summary) -> Choice | str:
    """The menu of a course's other holes."""
    final = summary.final
    if len(final.reviewable) < 2:
        return ""

    def figures(hole: HoleFigures) -> str:
        lost = summary.lost_by_hole.get(hole.number)
        score = words.score(hole.score, leading=True) if hole.counts else _("Not finished")
        best = _("best possible {best}", best=signed(hole.best or 0)) if final.held_until is None else ""
        return dotted(score, best, "" if lost is None else _("moves cost {strokes}", strokes=strokes(lost)))

    options = [
        Option(_("Hole {number}", number=h.number), Review(final.round.id, h.number), figures(h), h == final.hole)
        for h in final.reviewable
    ]
    return Choice(_("Review another hole"), options)
