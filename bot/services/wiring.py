"""The list of the features that register something with the services. A new one is added here."""

from bot.model.events import RoundSettled
from bot.services import guild_membership, practice
from bot.services.coaching import backlog
from bot.services.contests import lifecycle, pausing
from bot.services.contests.daily import wiring as daily
from bot.services.contests.races import wiring as races
from bot.services.contests.tour import wiring as tour
from bot.services.contests.tournaments import wiring as tournaments
from bot.services.context import Wiring
from bot.services.matches import weeks
from bot.services.seasons import closing as seasons
from bot.services.standings import handicaps, recounts, streaks
from bot.services.together import wiring as together

_KINDS = (practice, daily, races, tournaments, together, tour)


def wired() -> Wiring:
    """Gather every registration. The subscribers to an event run in this order."""
    wiring = Wiring()
    for feature in (
        recounts,
        streaks,
        handicaps,
        lifecycle,
        pausing,
        *_KINDS,
        weeks,
        guild_membership,
        backlog,
        seasons,
    ):
        feature.wire(wiring)
    # This runs last because it locks the job of the contest's live card, which every entrant shares, until the commit.
    wiring.subscribe(RoundSettled, lifecycle.follow_round)
    return wiring
