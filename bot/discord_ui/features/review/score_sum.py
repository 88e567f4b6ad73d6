"""A review's first page: where the score came from."""

from functools import partial

from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.review import footer
from bot.discord_ui.features.review.actions import Mistake, Review, Step, Watch
from bot.discord_ui.features.review.line_menu import other_lines
from bot.discord_ui.shared import words
from bot.discord_ui.shared.coach_words import change
from bot.discord_ui.shared.review_links import back_to
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Choice, Option, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, ngettext
from bot.model.views import HoleFigures
from bot.services.coaching.verdicts import Summary
from renderer.chart import ChartScene, chart_png
from renderer.paint import signed

_MAX_LISTED = 5


def screen(summary: Summary) -> Screen:
    final = summary.final
    round_id, number = final.round.id, final.hole.number
    mistakes = [Button(_("Mistakes"), Mistake(round_id, number), "primary")] if summary.mistakes else []
    onward = Button(_("Result") if final.round.final else _("Continue"), Open(round_id))
    parts = (
        lines(footer.heading(final), f"### {_title(summary)}", *_sum(summary), small(_note(summary))),
        _chart(summary),
        [
            *mistakes,
            Button(_("Step through"), Step(round_id, number, round_id)),
            *footer.retry_from(final, summary.began),
        ],
        other_lines(final, Step(round_id, number, round_id)),
        _other_holes(summary) if len(final.reviewable) > 1 else "",
        footer.held_back(final),
        back_to(final.round, summary.replayed),
        [Button(_("GIF"), Watch(round_id, number, round_id)), onward],
    )
    return Screen(parts, final.preferences)


def _title(summary: Summary) -> str:
    if count := len(summary.mistakes):
        return "🔍 " + ngettext("{n} mistake", "{n} mistakes", count)
    if len(summary.expected) == 1:
        return _("No move to judge")
    if summary.helped:
        return _("No mistake in the moves made without help")
    if not summary.final.line.boards[-1].over:
        return _("No mistake until you gave up") if summary.final.round.given_up else _("No mistake until time ran out")
    flawless = not (summary.breakdown.lost or summary.final.hole.penalties)
    return "🎉 " + (_("Not a stroke lost") if flawless else _("No mistakes"))


def _sum(summary: Summary) -> list[str]:
    promised, lost, luck, unplayed, _score = (figure / 10 for figure in summary.breakdown)
    final = summary.final
    start = _("promised at move {number}", number=summary.began + 1) if summary.began else _("promised by the deal")
    fortune = (
        _("luck and help") if summary.helped else _("bad luck") if luck > 0 else _("good luck") if luck else _("luck")
    )
    shared = final.round.shared
    moves = _("strokes lost by the team") if shared else _("strokes lost by your moves")
    rows = [(strokes(promised), start), (change(lost), moves), (change(luck), fortune)]
    if not final.line.boards[-1].over:
        rows.append((change(unplayed), _("left unplayed")))
    total = _("the team's score") if shared else _("your score") if final.hole.counts else _("the score as it stood")
    rows.append((strokes(final.hole.score), dotted(f"**{total}**", _penalties(final.hole))))
    return [f"`{figure:>5}` {label}" for figure, label in rows]


def _penalties(hole: HoleFigures) -> str:
    return ngettext("before {n} penalty", "before {n} penalties", hole.penalties) if hole.penalties else ""


def _note(summary: Summary) -> str:
    basis = _("The promise is the average score of the best play by someone who cannot see the stock.")
    helped = ngettext(
        "{n} move, made after a hint or a look at the next card, is not judged.",
        "{n} moves, made after a hint or a look at the next card, are not judged.",
        summary.helped,
    )
    return f"{basis} {helped}" if summary.helped else basis


def _chart(summary: Summary) -> Picture:
    start, end = strokes(summary.breakdown.promised / 10), summary.expected[-1]
    over = summary.final.line.boards[-1].over
    scene = ChartScene(
        expected=tuple(summary.expected),
        mistakes=tuple(ply - summary.began for ply, _loss in summary.mistakes),
        title=_("How the hole went"),
        start=_("Promised {score}", score=start),
        end=words.score(round(end), leading=True) if over else _("Stopped at {score}", score=strokes(end)),
        across=_("Moves"),
        clear=_("Clear"),
        subtitle=_("Expected score · up is better"),
    )
    listed = [
        _("Move {number} lost {strokes}.", number=ply + 1, strokes=strokes(loss))
        for ply, loss in summary.mistakes[:_MAX_LISTED]
    ]
    told = _("The expected score went from {start} to {end}.", start=start, end=strokes(end))
    return Picture(partial(chart_png, scene), " ".join((told, *listed)))


def _other_holes(summary: Summary) -> Choice:
    final = summary.final

    def figures(hole: HoleFigures) -> str:
        lost = summary.lost_by_hole.get(hole.number)
        score = words.score(hole.score, leading=True) if hole.counts else _("Not finished")
        best = _("best possible {best}", best=signed(hole.best or 0)) if final.held_until is None else ""
        return dotted(score, best, "" if lost is None else _("{strokes} lost", strokes=strokes(lost)))

    options = [
        Option(_("Hole {number}", number=h.number), Review(final.round.id, h.number), figures(h), h == final.hole)
        for h in final.reviewable
    ]
    return Choice(_("Review another hole"), options)
