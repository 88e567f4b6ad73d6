"""A day's live card. It shows none of that day's cards."""

from bot.discord_ui.features.daily import actions, story
from bot.discord_ui.shared import words
from bot.discord_ui.shared.newcomers import glossary
from bot.discord_ui.transport.screen import GOLD, GREEN, Button, Pings, Screen
from bot.discord_ui.transport.text import dotted, lines, small, when
from bot.locales import _, day_name, ngettext
from bot.model.standings import DayResult, Page
from bot.services.contests.daily.cards import DayCard
from renderer.paint import signed


def table_rows(table: Page[DayResult]) -> str:
    rows = [words.table_row(row, row.entry.name, words.net(row.entry.figures.net)) for row in table.rows]
    hidden = table.size - len(rows)
    return lines(*rows, small(ngettext("and {n} more", "and {n} more", hidden)) if hidden > 0 else "")


def _introduction() -> str:
    return lines(
        _("Clear the columns of cards, one rank up or down at a time."),
        _("Everyone here gets the same deal, once a day. The lowest net wins."),
    )


def _field(card: DayCard) -> str:
    playing = ngettext("{n} playing now", "{n} playing now", card.playing) if card.playing else ""
    if card.table.rows:
        return lines(table_rows(card.table), small(playing))
    if playing:
        return lines(_("No results yet."), small(playing))
    return _("No results yet. Be the first!") if card.taking_entries else _("No results that day.")


def _club_streak(card: DayCard) -> str:
    days = card.club_streak
    if card.streak_safe:
        return "🔥 " + ngettext("Club streak: {n} day", "Club streak: {n} days", days) if days else ""
    if not days:
        return ""
    if not card.taking_entries and not card.playing:
        return ngettext("The club's streak ended at {n} day.", "The club's streak ended at {n} days.", days)
    return "🔥 " + ngettext(
        "Club streak: {n} day. One player keeps it alive.", "Club streak: {n} days. One player keeps it alive.", days
    )


def live_card(card: DayCard) -> Screen:
    daily = card.daily
    if card.taking_entries:
        state = _("open until {time}", time=when(daily.entry_until, "t"))
    else:
        state = _("holes in play end at {time}", time=when(daily.closes_at, "t")) if daily.open else _("final result")
    head = lines(
        f"## ⛳ {dotted(_('Daily'), day_name(card.day, year=False))}",
        small(words.deal_in_full(daily.rules, card.grade)),
        small(dotted(_("Par {par}", par=signed(card.par)), state)),
        f"<@&{card.role_id}>" if card.role_id and daily.open else "",
        _introduction() if card.first else "",
    )
    play = Button(_("Play") if card.taking_entries else _("Play today's"), actions.PlayFromCard(daily.id), "success")
    buttons = [play, Button(_("Leaderboard"), actions.TableFromCard(daily.id))]
    told = story.parts(card.yesterday, card) if card.yesterday else []
    # Today comes last: a phone shows the foot of a long message, and so has Play under the thumb.
    return Screen(
        [*told, head, lines(_field(card), words.who_voided(card.voids), _club_streak(card), glossary()), buttons],
        accent=GREEN if daily.open else GOLD,
        pings=Pings(role_ids=(card.role_id,)) if card.role_id and card.pings_role else Pings(),
    )


def moved(card: DayCard, channel_id: int) -> Screen:
    """The message that replaces a card in the old channel when the club's channel changes."""
    day = day_name(card.day, year=False)
    text = _("The card of {day} has moved to {channel}.", day=day, channel=f"<#{channel_id}>")
    return Screen([f"⛳ {text}", [Button(_("Play"), actions.Daily(), "success")]])
