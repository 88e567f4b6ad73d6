"""The wording of a handicap, for every screen that shows one."""

from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, ngettext, tenths
from bot.model.coaching import RECENT_DAILIES
from bot.model.handicaps import BEST_DAILIES, FEWEST_DAILIES, HIGHEST, Progress, Trend, counted
from bot.model.rounds import Round


def named(handicap: float) -> str:
    return _("Handicap {strokes}", strokes=tenths(handicap))


def after(round_: Round, holes: int) -> str:
    """A round's figure after its handicap, over that many finished holes. It is empty if the round has no handicap."""
    return _("{strokes} after handicap", strokes=strokes(round_.after_handicap(holes))) if round_.handicap else ""


def _meaning(best: int = BEST_DAILIES, dailies: int = RECENT_DAILIES) -> str:
    return _(
        "A handicap is what poor moves and penalties cost a hole, luck aside: the average of the best {best} of the "
        "last {dailies} dailies, and at most {highest}. Lower is better.",
        best=best,
        dailies=dailies,
        highest=HIGHEST,
    )


def basis() -> str:
    """The small print of the table of handicaps."""
    fewer = _("With fewer dailies, fewer are averaged. It takes {count} played to the end.", count=FEWEST_DAILIES)
    return f"{_meaning()} {fewer}"


def _trend(handicap: float, trend: Trend) -> str:
    ago, was = trend.dailies_ago, tenths(trend.was)
    if handicap < trend.was:
        return ngettext("down from {was} in {n} daily", "down from {was} in {n} dailies", ago, was=was)
    if handicap > trend.was:
        return ngettext("up from {was} in {n} daily", "up from {was} in {n} dailies", ago, was=was)
    return ngettext("the same as {n} daily ago", "the same as {n} dailies ago", ago)


def _none_yet(progress: Progress) -> str:
    if (needed := FEWEST_DAILIES - progress.dailies - progress.waiting) <= 0:
        return _("No handicap yet.")
    if needed == FEWEST_DAILIES:
        return _("No handicap yet. It takes {count} dailies played to the end.", count=needed)
    return ngettext(
        "No handicap yet. It takes {n} more daily played to the end.",
        "No handicap yet. It takes {n} more dailies played to the end.",
        needed,
    )


def in_stats(progress: Progress) -> str:
    handicap, dailies = progress.handicap, progress.dailies
    if handicap is None:
        lead, meaning = _none_yet(progress), _("A handicap is what poor moves and penalties cost a hole, luck aside.")
    else:
        trend = _trend(handicap, progress.trend) if progress.trend else ""
        lead = dotted(_("Handicap **{strokes}**", strokes=tenths(handicap)), trend)
        meaning = _meaning(counted(dailies), dailies)
    waiting = ngettext(
        "The coach has yet to go through {n} daily.", "The coach has yet to go through {n} dailies.", progress.waiting
    )
    return lines(lead, small(f"{meaning} {waiting}" if progress.waiting else meaning))


def strokes_off(round_: Round) -> str:
    if not round_.handicap:
        return _("You had no handicap to take off.")
    figures = {"strokes": tenths(round_.handicap), "result": strokes(round_.result)}
    if round_.length == 1:
        return _("Less your handicap of {strokes}, that is **{result}**.", **figures)
    return _("Less your handicap of {strokes} a hole, that is **{result}**.", **figures)
