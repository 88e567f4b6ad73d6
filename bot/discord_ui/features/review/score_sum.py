"""The page of a review that tells where the score came from, as a sum and a chart."""

from functools import partial

from bot.discord_ui.features.review import footer
from bot.discord_ui.features.review.actions import Step
from bot.discord_ui.features.review.line_menu import other_lines
from bot.discord_ui.features.training.actions import Train
from bot.discord_ui.shared import words
from bot.discord_ui.shared.review_links import back_to
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, ngettext
from bot.model.views import HoleFigures
from bot.services.coaching.verdicts import Summary
from renderer.chart import ChartScene, chart_png

_MAX_LISTED = 5


def screen(summary: Summary) -> Screen:
    final = summary.final
    round_id, number = final.round.id, final.hole.number
    parts = (
        lines(f"### {_('How the score came about')}", *_sum(summary), small(_unjudged(summary))),
        _chart(summary),
        other_lines(final, Step(round_id, number, round_id)),
        back_to(final.round, summary.replayed),
        [footer.to_review(final), Button(_("Train"), Train())],
    )
    return Screen(parts, final.preferences)


def _sum(summary: Summary) -> list[str]:
    """The rows of a sum, each with its sign, that ends in the score."""
    promised, lost, luck, unplayed, _score = (figure / 10 for figure in summary.breakdown)
    final, shared = summary.final, summary.final.round.shared
    if summary.began:
        start = _("the coach's average from move {number}", number=summary.began + 1)
    else:
        start = _("the coach's average on this deal")
    terms = [
        (lost, _("for the team's weaker moves") if shared else _("for your weaker moves")),
        (luck, _fortune(summary)),
    ]
    if not final.line.boards[-1].over:
        terms.append((unplayed, _("for stopping early")))
    total = _("the team's score") if shared else _("your score") if final.hole.counts else _("the score as it stood")
    rows = [
        (" ", promised, start),
        *(("−" if figure < 0 else "+", abs(figure), label) for figure, label in terms),
        ("=", final.hole.score, dotted(f"**{total}**", _penalties(final.hole))),
    ]
    return [f"`{sign}{strokes(figure):>6}` {label}" for sign, figure, label in rows]


def _fortune(summary: Summary) -> str:
    if summary.helped or not summary.breakdown.luck:
        return _("for the draws, and for help") if summary.helped else _("for the draws")
    return _("for unlucky draws") if summary.breakdown.luck > 0 else _("for lucky draws")


def _penalties(hole: HoleFigures) -> str:
    return ngettext("before {n} penalty", "before {n} penalties", hole.penalties) if hole.penalties else ""


def _unjudged(summary: Summary) -> str:
    count = summary.helped
    return (
        ngettext("{n} move made with help is not judged.", "{n} moves made with help are not judged.", count)
        if count
        else ""
    )


def _chart(summary: Summary) -> Picture:
    start, end = strokes(summary.breakdown.promised / 10), summary.expected[-1]
    over = summary.final.line.boards[-1].over
    scene = ChartScene(
        expected=tuple(summary.expected),
        mistakes=tuple(ply - summary.began for ply, _loss in summary.mistakes),
        title=_("How the hole went"),
        start=_("Coach {score}", score=start),
        end=words.score(round(end), leading=True) if over else _("Stopped at {score}", score=strokes(end)),
        across=_("Moves"),
        clear=_("Clear"),
        subtitle=_("Likely score · up is better"),
        key=_("Mistake, 1 is the worst"),
    )
    listed = [
        _("Move {number} cost {strokes} cards.", number=ply + 1, strokes=strokes(loss))
        for ply, loss in summary.mistakes[:_MAX_LISTED]
    ]
    told = _("The likely score went from {start} to {end}.", start=start, end=strokes(end))
    return Picture(partial(chart_png, scene), " ".join((told, *listed)))
