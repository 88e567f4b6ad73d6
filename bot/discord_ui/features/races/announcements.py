"""What the bot posts beside a race's live card. None of it shows a playing card, or pings anyone."""

from bot.discord_ui.features.races import actions, lanes, standing
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GREEN, Button, Part, Screen
from bot.discord_ui.transport.text import lines, small, when
from bot.locales import _
from bot.services.contests.races.race import Race


def _more(race: Race) -> Button:
    return Button(_("More"), actions.AnnouncedTable(race.contest.id))


def result(race: Race) -> Screen:
    parts: list[Part] = [
        lines(f"### 🏁 {_('Result: {race}', race=standing.title(race))}", standing.state(race)),
        lanes.leaders(race) or "",
        standing.left_out(race),
        [Button(_("Rematch"), actions.AnnouncedRematch(race.contest.id), "success"), play_todays(), _more(race)],
    ]
    return Screen(parts)


def notice_of_close(race: Race) -> Screen:
    mentions = " ".join(f"<@{entry.member_id}>" for entry in race.in_mid_round if entry.member_id and not entry.void)
    told = _(
        "{name} is closing this race {when}. Finish your round before then for it to count.",
        name=standing.closer(race),
        when=when(race.contest.closes_at),
    )
    return Screen([lines(standing.heading(race), told, small(mentions)), [play_todays(), _more(race)]], accent=GREEN)
