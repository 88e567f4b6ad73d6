"""The wording of a handicap, for every screen that shows one."""

from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.text import dotted, lines
from bot.locales import _, ngettext, tenths
from bot.model.handicaps import FEWEST_DAILIES, Progress, Trend, counted
from bot.model.rounds import Round


def named(handicap: float) -> str:
    return _("Handicap {strokes}", strokes=tenths(handicap))


def after(round_: Round, holes: int) -> str:
    """A round's figure after its handicap, over that many finished holes. It is empty if the round has no handicap."""
    return _("{strokes} after handicap", strokes=strokes(round_.after_handicap(holes))) if round_.handicap else ""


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
    """A member's handicap with its trend and what it measures, or how near they are to having one."""
    handicap, dailies = progress.handicap, progress.dailies
    waiting = ngettext(
        "The coach has yet to go through {n} daily.", "The coach has yet to go through {n} dailies.", progress.waiting
    )
    if handicap is None:
        lead, basis = _none_yet(progress), ""
    else:
        trend = _trend(handicap, progress.trend) if progress.trend else ""
        lead = dotted(_("Handicap **{strokes}**", strokes=tenths(handicap)), trend)
        basis = _("It averages the best {best} of the last {dailies} dailies.", best=counted(dailies), dailies=dailies)
    meaning = _("A handicap is what poor moves and penalties cost a hole, luck aside.")
    return lines(lead, meaning, basis, waiting if progress.waiting else "")


def strokes_off(round_: Round) -> str:
    if not round_.handicap:
        return _("You had no handicap to take off.")
    figures = {"strokes": tenths(round_.handicap), "result": strokes(round_.result)}
    if round_.length == 1:
        return _("Less your handicap of {strokes}, that is **{result}**.", **figures)
    return _("Less your handicap of {strokes} a hole, that is **{result}**.", **figures)
