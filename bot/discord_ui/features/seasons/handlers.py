from dataclasses import replace

from bot.discord_ui.features.seasons import actions, cabinet, screens
from bot.discord_ui.features.standings.actions import SeasonTable
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.new_rounds import nothing_yet
from bot.discord_ui.shared.whose import discord_id_in, is_alone
from bot.discord_ui.transport.live_cards import LiveCard
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature, forward
from bot.discord_ui.transport.screen import Reply, Screen
from bot.locales import _
from bot.model.honours import Honour
from bot.model.jobs import JobKind
from bot.model.refusals import NotOnOffer
from bot.services.members import profile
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
    if asked.honour and asked.honour not in [*Honour]:
        raise NotOnOffer
    ctx, player, member_id = request.ctx, request.player, discord_id_in(asked.member)
    if (found := await of_member(ctx, player, member_id, alone=is_alone(request))) is None:
        return nothing_yet(_("That member has no record here."))
    in_each_club = [replace(request, player=player._replace(club_id=club_id)) for club_id in found.club_ids]
    titles = [
        title for there in in_each_club for kind in kinds.every() for title in await kind.titles(there, member_id)
    ]
    honour = Honour(asked.honour) if asked.honour else None
    stars = sum([await kind.stars(request, member_id) for kind in kinds.every()])
    return cabinet.screen(found, titles, stars, honour, await profile.preferences(ctx, player))
