from bot.discord_ui.features.seasons import actions, cabinet, screens
from bot.discord_ui.features.standings.actions import SeasonTable
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.new_rounds import nothing_yet
from bot.discord_ui.shared.season_words import month_of_key
from bot.discord_ui.transport import live
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature, forward
from bot.discord_ui.transport.screen import Reply, Screen
from bot.locales import _
from bot.model.jobs import Job, JobKind
from bot.model.refusals import NotOnOffer
from bot.services import live_cards
from bot.services.context import Context
from bot.services.seasons import announcing, viewing
from bot.services.seasons.cabinet import of_member
from bot.services.seasons.role import hand_over


async def _announce(outbox: Outbox, ctx: Context, job: Job) -> float | None:
    async def build() -> Screen:
        return screens.announcement(await announcing.table(ctx, job.topic))

    async def send(channel_id: int, table: viewing.SeasonTable) -> None:
        screen = screens.announcement(table)
        message_id = await outbox.post(channel_id, screen, f"season-{job.topic.subject_id}")
        await live_cards.adopt(ctx, job.topic, channel_id, message_id, "" if job.begun_at else live.digest(screen))

    if await live_cards.find(ctx, job.topic):
        return await live.refresh(outbox, ctx, job.topic, build, persist=True)
    return await announcing.publish(ctx, job, send)


async def _freshen(request: Request, asked: Action) -> Screen | None:
    if not isinstance(asked, actions.TableFromPost):
        return None
    return screens.announcement(await viewing.table(request.ctx, request.player.club_id, month_of_key(asked.month)))


feature = Feature()
feature.senders[JobKind.SEASON_POST] = _announce
feature.senders[JobKind.CHAMPION_ROLE] = lambda outbox, ctx, job: hand_over(ctx, job, outbox)
feature.card_refreshers.append(_freshen)


@feature.on(actions.TableFromPost)
async def table_from_post(request: Request, asked: actions.TableFromPost) -> Reply:
    return await forward(request, SeasonTable(asked.month))


@feature.on(actions.Trophies)
async def trophies(request: Request, asked: actions.Trophies) -> Screen:
    if not asked.member.isdecimal() or (member_id := int(asked.member)) >= 2**63:
        raise NotOnOffer
    if found := await of_member(request.ctx, request.player.club_id, member_id):
        others = [await kind.trophies(request, member_id) for kind in kinds.every()]
        return cabinet.screen(found, others, own=member_id == request.player.id)
    return nothing_yet(_("That member has no record here."))
