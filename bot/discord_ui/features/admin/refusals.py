from bot.discord_ui.shared.words import clock_face
from bot.locales import N_, _
from bot.model.clubs import EARLIEST_POST, Permission
from bot.model.refusals import clubs as no

_PERMISSIONS = {
    Permission.VIEW: N_("View Channel"),
    Permission.SEND: N_("Send Messages"),
    Permission.SEND_IN_THREADS: N_("Send Messages in Threads"),
    Permission.ATTACH: N_("Attach Files"),
}


def explain(refusal: no.ClubRefusal) -> str:
    match refusal:
        case no.NotAManager():
            return _(
                "That is for managers: members with Manage Server, or with the club's manager role. Ask one of them."
            )
        case no.ServerManagersOnly():
            return _("Nothing was saved. Only a member with Manage Server can change the manager role.")
        case no.EveryoneAManager():
            return _("Nothing was saved. Everyone has that role, so pick another for the managers.")
        case no.ChampionAManager():
            return _("Nothing was saved. The champion would become a manager, so give each a role of its own.")
        case no.UnknownZone():
            return _("That is not a time zone I know. Try a large city nearby.")
        case no.UnreadableTime():
            return _("Nothing was saved. Give the `time` as `08:30`, `20:00` or `8pm`.")
        case no.UnreadablePeriod():
            return _("Give the `period` as `2026`, `2026-05`, `last month` or a date, or leave it out for all time.")
        case no.PeriodTooLong():
            return _(
                "Those results are too large for Discord, even zipped. Give a shorter `period`, such as one month, "
                "or ask the bot's host to run `golf-solitaire export`."
            )
        case no.PostTooEarly():
            return _(
                "Nothing was saved. Yesterday's hole stays open until {time}, so give that `time` or a later one.",
                time=clock_face(EARLIEST_POST),
            )
        case no.CannotPing(role_id):
            return _(
                "Nothing was saved, because I cannot ping {role}. In the role's settings, "
                "turn on **Allow anyone to @mention this role**, or pick another.",
                role=f"<@&{role_id}>",
            )
        case no.WouldPingEveryone():
            return _("Nothing was saved. The card pings only those who asked, so give a `role` that members can join.")
        case no.PingOnAndOff():
            return _("Either give a `role` for the card to ping, or stop it with `ping: False`.")
        case no.RoleNeeded():
            return _("Give a `role` for the card to ping.")
        case no.PostOnAndOff():
            return _("Either give a `channel` for the daily card, or turn it off with `announce: False`.")
        case no.ChannelNeeded():
            return _("Give a `channel` for the daily card to go to.")
        case no.BotNotHere():
            return _("That works only in a server that has added the bot. Add it, and try again.")
        case no.NoSuchResult():
            return _("That member has no such result here. Pick one from the list, or give a daily's date.")
        case no.AlreadyVoid():
            return _("That result is already void.")
        case no.NotVoid():
            return _("That result is not void.")
        case no.MemberNeeded():
            return _("Give the `member` whose result it is. A former member's race result can be picked from the list.")
        case no.CannotPostThere(channel_id, missing):
            return _(
                "Nothing was saved, because I cannot post in {channel}. Give me {permissions} there, or pick another.",
                channel=f"<#{channel_id}>",
                permissions=", ".join(f"**{_(_PERMISSIONS[permission])}**" for permission in missing),
            )
        case no.TooFarToExcuse(day, reach):
            return _(
                "I read that as {day}. Give a date within {reach} days of today, with its year.", day=day, reach=reach
            )
