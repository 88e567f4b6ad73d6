from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.locales import _
from bot.locales.cards import reason
from bot.model.refusals import play as no
from bot.model.refusals.contests import AttemptSpent, ContestOver, EntryRefusal, Excluded


def explain(refusal: no.PlayRefusal) -> str | Screen:
    match refusal:
        case no.RoundGone():
            return _("That round is no longer stored. Start a new one with `/golf hole`.")
        case no.NotYours():
            own = Button(_("Play my own"), Start.new(1), "success")
            return notice(_("That round is someone else's."), own)
        case no.IllegalMove(objection):
            return _("That move cannot be played: {reason}. `/golf resume` shows your board.", reason=reason(objection))
        case no.NoRewind():
            return _("There is no rewind on offer here. `Undo` goes back one move.")
        case no.HoleNotOver():
            return _("This hole is not over yet. `/golf resume` shows your board.")
        case no.NotPostable():
            return _("Only a finished practice round or daily can be posted. `/golf resume` takes you back in.")
        case no.JustPosted():
            return _("You have just posted this one. If it did not appear, try again in half a minute.")
        case no.DealWithdrawn():
            return _("That deal is no longer on offer. `/golf hole` deals you a new one.")


def explain_entry(refusal: EntryRefusal) -> str:
    match refusal:
        case ContestOver(kind):
            return _(kinds.of_contest(kind).too_late)
        case AttemptSpent(kind):
            return _(kinds.of_contest(kind).attempt_spent)
        case Excluded():
            return _(
                "You are excluded from this club's races and tournaments. You can still practise and play the daily."
            )
