"""A reminder's settings, and its DMs.

No DM names a command or carries `Play`, unless the DM is itself the club. In a DM, either would start the DM's own
daily and not the club's.
"""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.features.menu.actions import Settings
from bot.discord_ui.features.reminders import actions
from bot.discord_ui.shared import week
from bot.discord_ui.shared.streaks import catch_up_buttons, catch_up_offer
from bot.discord_ui.shared.words import clock_face
from bot.discord_ui.transport.screen import GREEN, Button, Choice, Option, Place, Screen
from bot.discord_ui.transport.text import channel_url, dotted, lines, small, when
from bot.locales import _, day_name, ngettext
from bot.model.reminders import HOURS, Reminder, Status
from bot.services.clubs import zones
from bot.services.reminders.sending import DueReminder


def _link(label: str, reminder: Reminder, channel_id: int) -> str:
    return f"[{label}]({channel_url(reminder.club_id if reminder.in_server else None, channel_id)})"


def _state(reminder: Reminder, here: bool) -> str:
    match reminder.status:
        case Status.ON if here:
            return _("**On**, for the daily here.")
        case Status.ON:
            elsewhere = _link(_("another server or chat"), reminder, reminder.channel_id)
            return _("**On**, for the daily in {place}.", place=elsewhere)
        case Status.OFF | Status.TESTING:
            return _("**Off.** Switching it on sends you a test DM.")
        case Status.REFUSED:
            return _("**Off**, because Discord refused my last DM to you.")
        case Status.IGNORED:
            return _("**Off**, after a week of reminders with no game.")
        case Status.BOT_REMOVED:
            return _("**Off**, because its server removed me.")


def settings(reminder: Reminder, club_id: int, now: float, *, apart: bool = False) -> Screen:
    here = reminder.club_id == club_id
    head = lines(
        f"## {_('Daily reminder')}",
        _("A DM when your daily is unfinished or your streak is at risk."),
        _state(reminder, here),
    )
    hours = [Option(clock_face(60 * hour), actions.PickHour(hour), chosen=hour == reminder.hour) for hour in HOURS]
    clock = _(
        "`{zone}` time. On your device, that is {time}.",
        zone=zones.shown(reminder.zone),
        time=when(reminder.next_due(now), "t"),
    )
    switch = Button(_("Stop"), actions.Stop()) if reminder.on else Button(_("Switch on"), actions.SwitchOn(), "success")
    move = [Button(_("Remind me of the daily here"), actions.SwitchOn())] if reminder.on and not here else []
    parts = (
        head,
        Choice(clock_face(60 * reminder.hour), hours),
        small(clock),
        [switch, Button(_("Time zone"), actions.AskZone())],
        move,
        [Button(_("Settings"), Settings())],
    )
    return Screen(parts, accent=GREEN, place=Place.PRIVATE if apart else Place.AUTO)


def _stop() -> Button:
    return Button(_("Stop reminders"), actions.Stop())


def trial(reminder: Reminder) -> Screen:
    text = _(
        "This is your test DM. Reminders come here at {time} (`{zone}`).",
        time=clock_face(60 * reminder.hour),
        zone=zones.shown(reminder.zone),
    )
    return Screen([f"⛳ {text}", [_stop()]], accent=GREEN)


def reminder_dm(due: DueReminder) -> Screen:
    reminder = due.reminder
    in_its_club = reminder.club_id == reminder.dm_channel_id
    way = dotted(
        f"**{_link(_('Go and play'), reminder, due.channel_id)}**", f"<#{due.channel_id}>" if reminder.in_server else ""
    )
    farewell = _(
        "That makes a week of reminders with no game, so this is the last, unless you play by {time}.",
        time=when(due.next_at, "f"),
    )
    open_until = dotted(day_name(due.today.date, year=False), _("open until {time}", time=when(due.today.ends_at, "t")))
    text = lines(
        f"### ⛳ {_('Your daily is waiting') if due.daily_waits else _('Your streak is at risk')}",
        open_until if due.daily_waits else "",
        f"🔥 {ngettext('{n}-day streak', '{n}-day streak', due.streak.days)}" if due.streak.days else "",
        week.line(due.match),
        catch_up_offer(due.streak),
        "" if in_its_club else way,
        farewell if due.last else "",
    )
    play = [Button(_("Play"), Daily(), "success")] if due.daily_waits else catch_up_buttons(due.streak)
    return Screen([text, [*play, _stop()] if in_its_club else [_stop()]], accent=GREEN)


def stopped() -> Screen:
    text = _("Reminders are off. To have them again, open this game's settings where you play.")
    return Screen([text], place=Place.HERE)
