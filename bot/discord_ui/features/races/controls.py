"""The buttons that end a race early, and who is offered each."""

from bot.discord_ui.features.races import actions
from bot.discord_ui.transport.screen import Button
from bot.locales import _
from bot.services.contests.races import closing
from bot.services.contests.races.race import Race


def last_call(race: Race) -> Button:
    return Button(_("Last call"), actions.AskForLastCall(race.contest.id))


def worth_a_last_call(race: Race) -> bool:
    """Whether the card and the results offer the last call, which is otherwise behind More."""
    contested = len(race.entries) > 1 and bool(race.finishers)
    return closing.awaits_last_call(race.contest) and contested and not race.contest.duel


def decline(race: Race) -> Button | None:
    """The Decline button, which a duel's opponent has until they tee off."""
    contest = race.contest
    waiting = contest.opponent_id is not None and race.entry_of(contest.opponent_id) is None
    return Button(_("Decline"), actions.Decline(contest.id)) if contest.open and waiting else None


def of_member(race: Race, member_id: int, *, manager: bool) -> Button | None:
    """The one way in which a member can end a race early."""
    contest, mine = race.contest, race.entry_of(member_id)
    if not contest.open:
        return None
    alone = all(entry is mine for entry in race.entries)
    if member_id == contest.host_id and alone and contest.last_call_at is None:
        return Button(_("Close race") if mine else _("Cancel"), actions.Cancel(contest.id))
    if member_id == contest.opponent_id and mine is None:
        return decline(race)
    if not (closing.awaits_last_call(contest) and (manager or member_id == contest.host_id)):
        return None
    return last_call(race) if race.entries else Button(_("Cancel"), actions.AskForLastCall(contest.id))
