"""Every feature's subscriptions and jobs, gathered."""

from bot.model.events import RoundSettled
from bot.services import guild_membership
from bot.services.coaching import backlog
from bot.services.contests import lifecycle, pausing
from bot.services.contests.daily import cards, catching_up
from bot.services.contests.races import announcing, viewing
from bot.services.contests.tournaments import progress
from bot.services.context import Wiring
from bot.services.seasons import closing
from bot.services.standings import handicaps, recounts, streaks


def wired() -> Wiring:
    wiring = Wiring()
    for feature in (
        recounts,
        streaks,
        handicaps,
        catching_up,
        lifecycle,
        pausing,
        viewing,
        announcing,
        progress,
        cards,
        guild_membership,
        backlog,
        closing,
    ):
        feature.wire(wiring)
    # Last, since it locks the job of the contest's live card, which every entrant shares, until the commit.
    wiring.subscribe(RoundSettled, lifecycle.follow_round)
    return wiring
