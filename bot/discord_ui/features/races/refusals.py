from bot.discord_ui.features.tour.actions import Tour
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.model.refusals.contests import BadDuration
from bot.services.contests.races import refusals as no


def explain_hosting(refusal: no.HostingRefusal) -> str | Screen:
    match refusal:
        case BadDuration():
            return _("A race lasts from 5 minutes to 7 days. Give its duration as `30m`, `2h` or `3d`.")
        case no.HostingTooMany(most):
            return _("You can host {most} open races. Let one close, or end one in `/golf races`.", most=most)
        case no.ClubHasTooMany(most):
            return _("This club can have {most} open races at a time. Join one in `/golf races`.", most=most)
        case no.NobodyToRace():
            told = _(
                "Nobody else could enter a race here. Play the computer on the tour, or race in a server or group."
            )
            return notice(told, Button(_("Tour"), Tour(), "success"))
        case no.DuelWithSelf():
            return _("You cannot duel yourself. Pick someone else, or leave out `opponent` to race everyone.")
        case no.DuelWithBot():
            return _("Bots do not play golf. Pick a member, or leave out `opponent` to race everyone.")
        case no.RaceStillOpen():
            return _("This race is still open. A rematch can follow once it has closed.")
        case no.OpponentExcluded():
            return _("That member cannot race in this club. Pick someone else.")
        case no.OpponentGone():
            return _("Your opponent has erased their data. Challenge someone with `/golf race`.")
        case no.NotTheirRematch():
            return _("Only the two duellists can have a rematch. Start your own with `/golf race`.")


def explain_racing(refusal: no.RacingRefusal) -> str:
    match refusal:
        case no.NoSuchRace():
            return _("There is no such race here. `/golf races` lists the ones there are.")
        case no.NotTheirDuel():
            return _("This is a duel between two members. Start your own with `/golf race`.")
        case no.RaceFull(most):
            return _("This race is full, with {most} racers. Start another with `/golf race`.", most=most)
        case no.NotTheHost():
            return _("Only the host can cancel a race. You can simply leave it unplayed.")
        case no.HostInMidRound():
            return _("You are in mid-round. Finish it, or give it up from `/golf menu`, and then close the race.")
        case no.NotTheOpponent():
            return _("Only the member who was challenged can decline.")
        case no.TooLateToCancel(closes_at):
            return _("Someone else has teed off, so the race goes on. It closes {when}.", when=when(closes_at))
        case no.TooLateToDecline(closes_at):
            return _("You have teed off, so the race goes on. It closes {when}.", when=when(closes_at))
        case no.NotTheirLastCall(closes_at):
            return _("Only the race's host or a manager can close it early. It closes {when}.", when=when(closes_at))
