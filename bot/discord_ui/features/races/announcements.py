"""What the bot posts beside a race's live card. None of it shows a playing card."""

from bot.discord_ui.features.races import actions, lanes, standing
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.transport.screen import GREEN, Button, Part, Pings, Place, Screen
from bot.discord_ui.transport.text import lines, mentions, small, when
from bot.locales import _
from bot.services.contests.races.policy import RacePolicy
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
    """A race's last call, which pings the racers who are in mid-round and a duellist who has yet to tee off."""
    contest = race.contest
    duellists = [
        each for each in (contest.host_id, contest.opponent_id) if contest.duel and not race.entry_of(each or 0)
    ]
    playing = tuple(filter(None, [*(entry.member_id for entry in race.in_mid_round if not entry.void), *duellists]))
    told = _(
        "**{name} gave the last call.** Tee off by {first}, and finish by {last}.",
        name=standing.closer(race),
        first=when(RacePolicy.open_to_all_until(contest), "t"),
        last=when(contest.closes_at, "t"),
    )
    text = lines(standing.heading(race), told, small(mentions(playing)))
    buttons = [Button(_("Tee off"), actions.AnnouncedTeeOff(race.contest.id), "success"), _more(race)]
    return Screen([text, buttons], accent=GREEN, place=Place.PUBLIC, pings=Pings(playing))
