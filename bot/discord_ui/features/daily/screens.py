"""What a daily adds to its result, and the post that shares the result."""

from bot.discord_ui.features.daily import field
from bot.discord_ui.features.daily.actions import AutoShare, Daily
from bot.discord_ui.features.matches.actions import MyMatch
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.reminders.actions import Show as ShowReminder
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.rounds import verdicts
from bot.discord_ui.shared import places, week, words
from bot.discord_ui.shared.kinds import MenuStatus, ResultDetails
from bot.discord_ui.shared.streaks import catch_up_buttons, catch_up_offer, urgent_offer, warning
from bot.discord_ui.transport.screen import Button, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, when
from bot.locales import _, day_name, ngettext
from bot.model.matches import Match
from bot.model.rounds import Round
from bot.model.streaks import Streak
from bot.model.views import Play, Scorecard
from bot.services.contests.daily.attempts import Standing


def _streak(standing: Standing, round_: Round) -> str:
    days = standing.streak.days
    if not days or standing.streak.at_risk:
        return ""
    if round_.day != standing.today.date:
        return "🔥 " + ngettext("{n}-day streak on that day", "{n}-day streak on that day", days)
    return _days(standing.streak)


def _days(streak: Streak) -> str:
    return "🔥 " + ngettext("{n}-day streak", "{n}-day streak", streak.days) if streak.days else ""


def _place_and_streak(play: Play, standing: Standing) -> str:
    """The member's place and streak. With a rival the place is brief, and is left out if the streak is at risk."""
    own, size, offer = standing.own, standing.field.results, catch_up_offer(standing.streak)
    streak = offer if offer and not standing.streak.at_risk else _streak(standing, play.round)
    if own and play.rival and standing.streak.at_risk:
        return ""
    if own and play.rival and size > 1:
        return lines(_("**{place}** of {size}", place=places.named(own), size=size), streak)
    return lines(_place(play.round, standing), streak)


def _place(round_: Round, standing: Standing) -> str:
    if standing.own is None:
        return _("A manager voided this result.") if round_.void else _("You are excluded from this club's tables.")
    leader = standing.field.leaders[0].entry.person.name if standing.field.leaders else None
    return places.among_friends(standing.own, standing.field.results, leader, final=not standing.still_open)


def _tables(round_: Round) -> Button:
    return Button(_("Tables"), Leaderboard(day=str(round_.day)))


def _buttons(round_: Round, standing: Standing, onward: Button | None, *, can_share: bool) -> list[Button]:
    keep = [button._replace(style="success") for button in catch_up_buttons(standing.streak)]
    todays = [] if standing.played_today else [Button(_("Play today's"), Daily(), "success")]
    first, *others = (keep + todays if standing.streak.at_risk else todays + keep) or [
        onward or Button(_("New hole"), Start.new(1), "success")
    ]
    buttons = [first, _tables(round_), Button(_("Remind me"), ShowReminder(apart=True)), *others]
    if standing.auto_share or (can_share and not standing.gets_cards):
        label = _("Auto-share: on") if standing.auto_share else _("Auto-share: off")
        buttons.append(Button(label, AutoShare(round_.id, not standing.auto_share)))
    return buttons


def _more(round_: Round, standing: Standing) -> str:
    streak, points = standing.streak, round_.points or 0
    return lines(
        ngettext("{n} point for the tables", "{n} points for the tables", points) if standing.own else "",
        ngettext("Your streak can miss {n} day.", "Your streak can miss {n} days.", streak.covers)
        if streak.covers and round_.day == standing.today.date
        else "",
        _("Next daily {when}.", when=when(standing.today.ends_at)) if standing.played_today else "",
        _("Finish shares your daily result in this chat.") if standing.auto_share else "",
    )


def _match(play: Play, match: Match | None) -> str:
    """What the daily did to the week's match.

    If the rival was the week's opponent, the sentence about the rival has said who won the day, so this does not.
    """
    told = match and play.rival and play.rival.person == match.opponent and play.rival.margin is not None
    excused = match and any(day.excused for day in match.days if day.day == play.round.day)
    return week.line(match, None if told and not excused else play.round.day)


def result_details(
    play: Play, standing: Standing, match: Match | None, onward: Button | None, *, can_share: bool
) -> ResultDetails:
    """Where a daily's result stands, and where to go next. `onward` leads to play once no daily is left."""
    round_, day = play.round, standing.field
    among_friends = day.results + day.playing > bool(standing.own)
    return ResultDetails(
        lines(_match(play, match), _place_and_streak(play, standing)),
        _buttons(round_, standing, onward, can_share=can_share) + ([Button(_("My match"), MyMatch())] if match else []),
        picture=field.picture(day, standing.own, public=False) if among_friends else None,
        urgent=urgent_offer(standing.streak),
        more=_more(round_, standing),
    )


def menu_status(
    todays: Round | None, streak: Streak, standing: Standing | None, match: Match | None, resuming_id: int
) -> MenuStatus:
    """The member's daily and their streak. The menu already has a line for the round `resuming_id`."""
    told, buttons = "", catch_up_buttons(streak) if streak.at_risk else []
    if todays is None:
        told = _("Today's daily is ready.")
        buttons.append(Button(_("Play today's"), Daily(), "primary"))
    elif standing:
        result = words.cards_left(todays.score) if todays.score > 0 else _("cleared")
        own, size = standing.own, standing.field.results
        place = _("{place} of {size}", place=places.named(own), size=size) if own and size > 1 else ""
        told = dotted(words.labelled(_("Daily"), _("voided") if todays.void else result), place)
        buttons.append(Button(_("My result"), Daily()))
    elif todays.id != resuming_id:
        told = _("Your daily is unfinished.")
        buttons.append(Button(_("My daily"), Daily(), "primary"))
    if streak.at_risk:
        return MenuStatus(lines(told, warning(streak)), buttons)
    return MenuStatus(lines(told, "" if resuming_id else week.line(match), _days(streak)), buttons)


def shared(scorecard: Scorecard, owner: str, standing: Standing) -> Screen:
    """The public post of a daily's result."""
    round_ = scorecard.round
    text = lines(
        dotted(f"**{plain(owner)}**", _("Daily"), day_name(round_.day or standing.today.date, year=False)),
        f"## {verdicts.in_cards(scorecard)}",
        dotted(verdicts.under_the_lead(scorecard), _streak(standing, round_), _("voided") if round_.void else ""),
    )
    shown = field.picture(standing.field, standing.own, public=True, if_empty=_("No results"))
    return Screen([text, shown, [Button(_("Play"), Daily(), "success"), _tables(round_)]], place=Place.PUBLIC)
