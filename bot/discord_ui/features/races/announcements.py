"""What the bot posts beside a race's live card. None of it shows a playing card."""

from bot.discord_ui.features.races import actions, lanes, standing
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GREEN, Button, Part, Pings, Place, Screen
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


def last_call(race: Race) -> Screen:
    """A race's last call, which pings the racers who are in mid-round."""
    playing = tuple(entry.member_id for entry in race.in_mid_round if entry.member_id and not entry.void)
    told = _(
        "**{name} gave the last call.** Tee off or finish now: it closes by {time}.",
        name=standing.closer(race),
        time=when(race.contest.closes_at, "t"),
    )
    text = lines(standing.heading(race), told, small(" ".join(f"<@{member_id}>" for member_id in playing)))
    buttons = [Button(_("Tee off"), actions.AnnouncedTeeOff(race.contest.id), "success"), _more(race)]
    return Screen([text, buttons], accent=GREEN, place=Place.PUBLIC, pings=Pings(playing))
