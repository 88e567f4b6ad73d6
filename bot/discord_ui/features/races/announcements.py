"""What the bot posts beside a race's live card. None of it shows a playing card, or pings anyone."""

from bot.discord_ui.features.races import actions, standing
from bot.discord_ui.shared.newcomers import glossary, play_todays
from bot.discord_ui.transport.screen import GOLD, GREEN, Button, Screen
from bot.discord_ui.transport.text import lines, small, when
from bot.locales import _, ngettext
from bot.services.contests.races.race import Race

_PODIUM = 3


def result(race: Race) -> Screen:
    race_id = race.contest.id
    rows = [standing.finisher(race, row, own=False) for row in race.finishers[:_PODIUM]]
    if rows and (hidden := race.listed - len(rows)):
        rows.append(ngettext("and {n} more", "and {n} more", hidden))
    text = lines(f"### 🏁 {_('Result: {race}', race=standing.title(race))}", standing.outcome(race), *rows)
    text = lines(
        text, standing.left_out(race), lines(small(standing.handicap_note(race.contest)), glossary()) if rows else ""
    )
    buttons = [
        Button(_("Rematch"), actions.AnnouncedRematch(race_id), "success"),
        Button(_("Race table"), actions.AnnouncedTable(race_id)),
    ]
    return Screen([text, buttons, [play_todays()]], accent=GOLD)


def notice_of_close(race: Race) -> Screen:
    mentions = " ".join(f"<@{entry.member_id}>" for entry in race.in_mid_round if entry.member_id and not entry.void)
    told = _(
        "{name} is closing this race {when}. Finish your round before then for it to count.",
        name=standing.closer(race),
        when=when(race.contest.closes_at),
    )
    buttons = [Button(_("Race table"), actions.AnnouncedTable(race.contest.id)), play_todays()]
    return Screen([lines(f"### 🏁 {standing.title(race)}", told, small(mentions)), buttons], accent=GREEN)
