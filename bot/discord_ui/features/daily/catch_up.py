"""The screens that offer to make up a missed daily, and that tell what making it up did to the streak."""

from bot.discord_ui.features.daily.actions import Daily
from bot.discord_ui.rounds.news import new_honours
from bot.discord_ui.shared.streaks import catch_up_buttons, catch_up_offer
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.discord_ui.transport.text import lines
from bot.locales import _, day_name, ngettext
from bot.model.honours import Honour
from bot.model.streaks import Streak
from bot.services.contests.daily.catching_up import Outcome


def beside_daily(streak: Streak) -> Screen:
    return notice(
        lines(f"⏳ {catch_up_offer(streak)}", _("Before or after today's, as you like.")), *catch_up_buttons(streak)
    )


def outcome(found: Outcome, earned: list[Honour]) -> Screen:
    day, streak = day_name(found.day, year=False), found.streak
    if found.kept:
        told = "🔥 " + ngettext(
            "**{day} is made up.** Your streak stands at {n} day.",
            "**{day} is made up.** Your streak stands at {n} days.",
            streak.days,
            day=day,
        )
    else:
        told = _("That hole ended after midnight, too late to make up {day}.", day=day)
    onward = [Button(_("Play today's"), Daily(), "success")] if found.daily_waits else []
    return notice(lines(told, new_honours(earned)), *onward)
