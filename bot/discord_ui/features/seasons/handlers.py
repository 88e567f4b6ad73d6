from bot.discord_ui.features.seasons import actions, cabinet, screens
from bot.discord_ui.features.standings.actions import SeasonTable
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.new_rounds import nothing_yet
from bot.discord_ui.transport.live_cards import LiveCard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature, forward
from bot.discord_ui.transport.screen import Reply, Screen
from bot.locales import _
from bot.model.jobs import JobKind
from bot.model.refusals import NotOnOffer
from bot.services.seasons import announcing
from bot.services.seasons.cabinet import of_member
from bot.services.seasons.role import hand_over

feature = Feature()
feature.add_live_cards(LiveCard(JobKind.SEASON_POST, announcing.table, screens.announcement))
feature.add_announcement(JobKind.SEASON_POST, announcing.post_result, screens.announcement)
feature.senders[JobKind.CHAMPION_ROLE] = lambda outbox, ctx, job: hand_over(ctx, job, outbox)


@feature.on(actions.TableFromPost)
async def table_from_post(request: Request, asked: actions.TableFromPost) -> Reply:
    return await forward(request, SeasonTable(asked.month))


@feature.on(actions.Trophies)
async def trophies(request: Request, asked: actions.Trophies) -> Screen:
    if not asked.member.isdecimal() or (member_id := int(asked.member)) >= 2**63:
        raise NotOnOffer
    if found := await of_member(request.ctx, request.player.club_id, member_id):
        others = [title for kind in kinds.every() for title in await kind.titles(request, member_id)]
        return cabinet.screen(found, others, own=member_id == request.player.id)
    return nothing_yet(_("That member has no record here."))
