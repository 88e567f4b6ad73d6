"""A day's live card. It shows none of that day's cards."""

from bot.discord_ui.features.daily import actions, field, news
from bot.discord_ui.features.matches.actions import AllMatches
from bot.discord_ui.shared import words
from bot.discord_ui.transport.screen import Button, Pings, Screen
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, day_name, ngettext
from bot.model.calendar import WEEK
from bot.model.clubs import QUIET_DAYS
from bot.model.news import RESULTS
from bot.services.contests.daily.cards import DayCard

_LINES_OF_NEWS = 2


def daily_post(card: DayCard | None) -> Screen:
    """The day's card or, with none, the notice that the cards are paused."""
    if card:
        return live_card(card)
    told = _("Nobody has played for {days} days, so I am pausing the daily card.", days=QUIET_DAYS)
    return Screen([f"⛳ {told} {_('Play a daily to bring it back.')}", [Button(_("Play"), actions.Daily(), "success")]])


def live_card(card: DayCard) -> Screen:
    daily = card.daily
    head = lines(
        f"## {dotted(_('Daily'), day_name(card.day, year=False))}",
        words.unusual_terms(daily.rules),
        _standing(card),
        small(_("Open until {time}", time=when(daily.entry_until, "t"))) if card.taking_entries else "",
        f"<@&{card.role_id}>" if card.role_id and daily.open else "",
    )
    empty = _("Be the first!") if card.taking_entries else _("No results")
    return Screen(
        [head, field.picture(card.field, public=True, if_empty=empty), _news(card), _buttons(card)],
        pings=Pings(role_ids=(card.role_id,)) if card.role_id and card.pings_role else Pings(),
    )


def _standing(card: DayCard) -> str:
    count, final = card.field.results, not card.daily.open
    if not count:
        return _("The same deal for all. One try each.") if card.taking_entries else ""
    if final:
        played = ngettext("{n} played.", "{n} played.", count)
    else:
        played = ngettext("{n} has played.", "{n} have played.", count)
    return f"{field.who_is_first(card.field, final=final)} {played}" if card.played_out else played


def _news(card: DayCard) -> str:
    """The lines under the picture. A void is always told, and takes the place of other news."""
    voids = words.who_voided(card.voids).splitlines()
    rule = _("Clear the columns, one rank up or down at a time.") if card.first and card.taking_entries else ""
    told = filter(None, (rule, *news.told(card.news, card.names), _club_streak(card)))
    return lines(*voids, *list(told)[: max(0, _LINES_OF_NEWS - len(voids))])


def _club_streak(card: DayCard) -> str:
    if (days := card.club_streak) < 2:
        return ""
    if card.streak_safe or card.taking_entries or card.field.playing:
        return "🔥 " + ngettext("Club streak: {n} day", "Club streak: {n} days", days)
    return ngettext("The club's streak ended at {n} day.", "The club's streak ended at {n} days.", days)


def _buttons(card: DayCard) -> list[Button]:
    daily_id = card.daily.id
    play = Button(_("Play") if card.taking_entries else _("Play today's"), actions.PlayFromCard(daily_id), "success")
    buttons = [play, Button(_("Tables"), actions.TableFromCard(daily_id))]
    if any(item.kind in RESULTS and item.other_id for item in card.news):
        buttons.append(Button(_("Last week"), AllMatches(str(card.day - WEEK))))
    elif card.yesterday and card.yesterday.results:
        buttons.append(Button(_("Yesterday"), actions.StoryFromCard(daily_id, yesterday=True)))
    elif not card.daily.open and card.field.results:
        buttons.append(Button(_("Story"), actions.StoryFromCard(daily_id, yesterday=False)))
    return buttons


def moved(card: DayCard, channel_id: int) -> Screen:
    """The message that replaces a card in the old channel when the club's channel changes."""
    day = day_name(card.day, year=False)
    text = _("The card of {day} has moved to {channel}.", day=day, channel=f"<#{channel_id}>")
    return Screen([f"⛳ {text}", [Button(_("Play"), actions.Daily(), "success")]])
