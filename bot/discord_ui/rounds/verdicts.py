"""How a hole or a round went, in words."""

from collections.abc import Sequence

from bot.discord_ui.shared import words
from bot.discord_ui.transport.text import dotted, lines
from bot.engine.rules import Rules
from bot.locales import _, ngettext
from bot.locales.cards import rules_name
from bot.model.rounds import Round
from bot.model.standings import PersonalBest
from bot.model.views import HoleFigures, Scorecard
from renderer.paint import signed


def cleared_with(spare: int) -> str:
    """The headline of a hole that was cleared with this many cards left in the stock."""
    if not spare:
        return _("Cleared on the last card")
    return ngettext("Cleared, with {n} card to spare", "Cleared, with {n} cards to spare", spare)


def in_cards(scorecard: Scorecard) -> str:
    """The headline of a result."""
    round_, last, left = scorecard.round, scorecard.holes[-1], scorecard.cards_left
    if round_.length > 1:
        return _course_in_cards(scorecard)
    if left:
        told = words.cards_left(left)
        return words.labelled(_how_it_stopped(round_), told) if _stopped(round_) else told
    return cleared_with(-last.score)


def _stopped(round_: Round) -> bool:
    return round_.given_up or round_.ended_at is None


def _course_in_cards(scorecard: Scorecard) -> str:
    round_, scores = scorecard.round, [hole.score for hole in scorecard.holes if hole.counts]
    if round_.net is None:
        played = _("{count} of {length} holes played", count=len(scores), length=round_.length)
        return words.labelled(unfinished_title(round_), played)
    if cleared := sum(score <= 0 for score in scores):
        return _("Cleared {count} of {length} holes", count=cleared, length=round_.length)
    return ngettext(
        "{n} card left in {length} holes", "{n} cards left in {length} holes", sum(scores), length=len(scores)
    )


def under_the_lead(scorecard: Scorecard) -> str:
    """What else a result says of the play: a course's total, praise for beating par, and any penalties."""
    round_ = scorecard.round
    if round_.net is None:
        return ""
    strokes, course = round_.total - round_.par, round_.length > 1
    praise = ("" if course else words.golf_term(strokes)) or words.against_par(strokes)
    return dotted(
        _("Total {total}", total=signed(round_.total)) if course else "",
        f"**{praise}**" if strokes < 0 else "",
        words.penalties(round_.penalties) if round_.penalties else "",
    )


def _how_it_stopped(round_: Round) -> str:
    return _("Given up") if round_.given_up else _("Time is up")


def unfinished_title(round_: Round) -> str:
    return _("Given up") if round_.given_up else _("Not finished")


def totals(round_: Round) -> str:
    return dotted(f"**{words.lead_figure(round_.total, ranked=round_.ranked)}**", details(round_))


def details(round_: Round) -> str:
    """The figures that follow a round's leading figure."""
    strokes = round_.total - round_.par
    other = words.score(round_.score) if round_.ranked else words.net(round_.score + round_.penalties)
    return dotted(
        words.golf_term(strokes) if round_.length == 1 else "",
        words.against_par(strokes),
        words.penalties(round_.penalties),
        other if round_.penalties else "",
    )


def cut_short(scorecard: Scorecard) -> str:
    """The text that replaces the totals of a round that ended without a result."""
    round_, finished = scorecard.round, sum(hole.counts for hole in scorecard.holes)
    if not finished:
        return _("No hole finished")
    return lines(_("After {finished} of {length} holes:", finished=finished, length=round_.length), totals(round_))


def best_possible(holes: Sequence[HoleFigures]) -> str:
    finals = [hole for hole in holes if hole.final and hole.counts]
    if not finals:
        return ""
    best = sum(hole.best or 0 for hole in finals)
    if len(finals) < len(holes):
        told = _("Best possible up to hole {number}: {best}.", number=len(finals), best=signed(best))
    else:
        told = _("Best possible: {best}.", best=signed(best))
    return f"{told} {_('You found it!')}" if best == sum(hole.score for hole in finals) else told


def personal_bests(rules: Rules, bests: Sequence[PersonalBest]) -> str:
    return lines(*(f"🏅 {_personal_best(rules, best)}" for best in bests))


def _personal_best(rules: Rules, best: PersonalBest) -> str:
    if best.beaten is None:
        if best.length > 1:
            return _("Your first {rules} course, and the personal best to beat.", rules=rules_name(rules))
        return _("Your first {rules} hole, and the personal best to beat.", rules=rules_name(rules))
    match rules:
        case Rules.CLASSIC:
            hole = _("**New personal best** for a Classic hole!")
            course = _("**New personal best** for a Classic course!")
        case Rules.STANDARD:
            hole = _("**New personal best** for a Standard hole!")
            course = _("**New personal best** for a Standard course!")
        case Rules.EASY:
            hole = _("**New personal best** for an Easy hole!")
            course = _("**New personal best** for an Easy course!")
    return f"{course if best.length > 1 else hole} {_('It was {score}.', score=signed(best.beaten))}"
