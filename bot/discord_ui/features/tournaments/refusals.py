from bot.discord_ui.features.tournaments.actions import ClubNight
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.discord_ui.transport.text import when
from bot.locales import _
from bot.services.contests.tournaments import refusals as no


def explain_opening(refusal: no.OpeningRefusal) -> str | Screen:
    match refusal:
        case no.BadStart():
            return _(
                "A tournament starts from 5 minutes to 7 days from now. Give `starts_in` as `30m`, `20:00`, "
                "`Friday 8pm` or `tomorrow 19:30`."
            )
        case no.DraftGone():
            return _("That question is out of date. Start again with `/golf tournament`.")
        case no.HasAFixture():
            told = _("This club already has a weekly tournament. Change it, or stop it and then set up another.")
            return notice(told, Button(_("Club night"), ClubNight()))
        case no.BadRoundLength():
            return _("A round lasts from 5 minutes to 7 days. Give `round_time` as `10m`, `2h` or `3d`.")
        case no.KnockoutWithRounds():
            return _("A knockout has as many rounds as its field needs. Leave out `rounds`, or choose stroke play.")
        case no.HostingTooMany(most):
            return _("You can host {most} open tournaments. Let one end, or cancel one in `/golf races`.", most=most)
        case no.ClubHasTooMany(most):
            return _("This club can have {most} open tournaments at a time. `/golf races` lists them.", most=most)
        case no.NoAudience():
            return _(
                "Nobody else would see that here. A tournament needs a group chat, or a server that has added the bot "
                "or lets you use external apps."
            )
        case no.CannotPostHere():
            return _(
                "That needs a public post, and you cannot make one here just now. Use the server's golf channel, wait "
                "a few minutes, or ask someone else to do it."
            )


def explain_entering(refusal: no.EnteringRefusal) -> str:
    match refusal:
        case no.NoSuchTournament():
            return _("There is no such tournament here. `/golf races` lists the ones there are.")
        case no.TournamentOver():
            return _("That tournament is over. Start another with `/golf tournament`.")
        case no.AlreadyStarted():
            return _("That tournament has already started. Follow it from its card, or from `/golf races`.")
        case no.NotStarted(starts_at):
            return _("That tournament starts {when}. You will get a ping.", when=when(starts_at))
        case no.TournamentFull(most):
            return _("This tournament is full, with {most} entrants. Start another with `/golf tournament`.", most=most)
        case no.WasRemoved():
            return _("You were removed from this tournament. You can start your own with `/golf tournament`.")
        case no.OfficialMayNotEnter():
            return _("You ended a round or removed an entrant, so you cannot join this tournament now.")
        case no.NotAnEntrant():
            return _("You are not in this tournament. Only those who joined before the start play in it.")
        case no.AlreadyOut():
            return _("You are out of this tournament. Follow it from its card, or from `/golf races`.")
        case no.NothingToPlay():
            return _("You have no opponent in this round, so you go through. You will get a ping for your next one.")
        case no.StageNotOpen():
            return _("No round is open just now. You will get a ping when yours is.")


def explain_ruling(refusal: no.RulingRefusal) -> str:
    match refusal:
        case no.NotInCharge():
            return _("That is for the host or a manager.")
        case no.EntrantMayNotRule():
            return _("You entered this tournament, so you can only cancel it. A manager who did not enter can run it.")
        case no.TooFewToStart():
            return _("A tournament needs two entrants. The host plays only if they join too.")
        case no.StageOver():
            return _("That round has already ended. `/golf races` shows how the tournament stands.")
        case no.EntrantGone():
            return _("That entrant is already out. `/golf races` shows how the tournament stands.")
