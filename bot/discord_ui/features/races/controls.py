"""The buttons that end a race early, and who is offered each."""

from bot.discord_ui.features.races import actions
from bot.discord_ui.transport.screen import Button
from bot.locales import _
from bot.services.contests.races import closing
from bot.services.contests.races.race import Race


def call_it(race: Race) -> Button:
    return Button(_("Call it"), actions.CallIt(race.contest.id))


def decline(race: Race) -> Button | None:
    """The Decline button, which a duel's opponent has until they tee off."""
    contest = race.contest
    waiting = contest.opponent_id is not None and race.entry_of(contest.opponent_id) is None
    return Button(_("Decline"), actions.Decline(contest.id)) if contest.open and waiting else None


def of_member(race: Race, member_id: int, *, manager: bool = False) -> Button | None:
    """The one way in which a member can end a race early, or vote to."""
    contest, mine = race.contest, race.entry_of(member_id)
    if not contest.open:
        return None
    if member_id == contest.host_id and all(entry is mine for entry in race.entries):
        return Button(_("Close race") if mine else _("Cancel"), actions.Cancel(contest.id))
    if mine:
        stays_alone = len(race.entries) == 1 and contest.closer_id is not None
        return None if contest.duel or mine.net is None or mine.called or stays_alone else call_it(race)
    if member_id == contest.opponent_id:
        return decline(race)
    return Button(_("Close race"), actions.AskToClose(contest.id)) if manager and closing.can_be_closed(race) else None
