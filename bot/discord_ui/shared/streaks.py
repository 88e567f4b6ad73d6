"""The offer to keep a streak by playing a missed day's hole."""

from bot.discord_ui.features.daily.actions import CatchUp
from bot.discord_ui.transport.screen import Button
from bot.discord_ui.transport.text import lines, when
from bot.locales import _, day_name, ngettext
from bot.model.streaks import Streak


def catch_up_offer(streak: Streak) -> str:
    """The offer to make up a missed day, or an empty string. Its wording also suits another member's stats."""
    if (chance := streak.chance) is None:
        return ""
    terms = {"day": day_name(chance.day, year=False), "time": when(chance.until, "t")}
    if chance.for_cover:
        return _("Playing {day} by {time} wins back a day of cover.", **terms)
    return _("Playing {day} by {time} keeps the streak.", **terms)


def warning(streak: Streak) -> str:
    return "⏳ " + ngettext("Your {n}-day streak is at risk", "Your {n}-day streak is at risk", streak.days)


def urgent_offer(streak: Streak) -> str:
    """The lines that head a result while the streak is at risk. They are empty at any other time."""
    return lines(f"## {warning(streak)}", catch_up_offer(streak)) if streak.at_risk else ""


def catch_up_buttons(streak: Streak) -> list[Button]:
    if (chance := streak.chance) is None:
        return []
    return [
        Button(_("Save my cover") if chance.for_cover else _("Keep my streak"), CatchUp(str(chance.day)), "primary")
    ]
