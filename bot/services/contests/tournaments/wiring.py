"""What tournaments register with the services."""

from bot.model.events import ErasingMember, OutageEnded, ZoneChosen
from bot.model.rounds import Kind
from bot.services.contests.tournaments import entering, export, fixture, hosting, nights, outages, progress, topics
from bot.services.contests.tournaments.policy import TournamentPolicy
from bot.services.context import Wiring


def wire(wiring: Wiring) -> None:
    wiring.policies[Kind.TOURNAMENT] = TournamentPolicy()
    wiring.opponents[Kind.TOURNAMENT] = entering.opponent_in_bracket
    wiring.exporters["tournaments"] = export.of_member
    wiring.subscribe(ErasingMember, entering.forget)
    wiring.subscribe(OutageEnded, outages.follow_outage)
    wiring.jobs[topics.DRAFT] = hosting.drop_draft
    wiring.exporters["club_nights"] = export.fixtures_of
    wiring.subscribe(ZoneChosen, fixture.follow_zone)
    wiring.online_jobs[topics.FIXTURE] = nights.open_next
    progress.wire(wiring)
