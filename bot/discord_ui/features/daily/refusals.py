from bot.discord_ui.features.daily.actions import Practise
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.discord_ui.transport.text import when
from bot.locales import _, day_name
from bot.model.calendar import GRACE
from bot.model.refusals import catch_up
from bot.model.refusals import contests as no


def explain(refusal: no.DailyRefusal) -> str | Screen:
    match refusal:
        case no.UnreadableDate(example):
            return _("Give the date as `{example}` or `yesterday`, or pick one from the list.", example=example)
        case no.AmbiguousDate(first, second):
            return _(
                "That date is ambiguous. Give `{first}` for {first_name}, or `{second}` for {second_name}.",
                first=first,
                first_name=day_name(first),
                second=second,
                second_name=day_name(second),
            )
        case no.DayNotCome(today):
            return _("That day has not come yet: here it is {today}. `/golf daily` plays today's hole.", today=today)
        case no.NeverDealt(day):
            return _("Nobody here played the daily of {day}, and it was never dealt. Pick one from the list.", day=day)
        case no.DayStillOpen(closes_at):
            return _(
                "That daily stays open for {minutes} minutes past midnight. You can practise it {when}.",
                minutes=GRACE // 60,
                when=when(closes_at),
            )
        case no.DidNotPlay(day):
            told = _("You did not play the daily of {day}. Its review is for those who did.", day=day_name(day))
            return notice(told, Button(_("Practise it"), Practise(str(day)), "success"))
        case no.TableHasNoDate():
            return _("A `date` goes with the table of a day, a week or a month. Leave it out for the others.")


def explain_catch_up(refusal: catch_up.CatchUpRefusal) -> str:
    match refusal:
        case catch_up.TooLateToKeep(day):
            return _("It is too late to make up {day}. `/golf stats` shows where you stand.", day=day_name(day))
        case catch_up.TooSoonToKeep(closes_at):
            return _(
                "That daily has not closed yet. Its hole can be played {when}, and your streak waits for you.",
                when=when(closes_at),
            )
        case catch_up.NothingToKeep(day):
            return _("You have nothing to make up for {day}. `/golf daily` plays today's hole.", day=day_name(day))
