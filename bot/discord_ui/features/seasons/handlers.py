from datetime import date

from bot.discord_ui.features.menu.screens import nothing_yet
from bot.discord_ui.features.posting.handlers import as_poster
from bot.discord_ui.features.seasons import actions, cabinet, role, screens
from bot.discord_ui.transport import live
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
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
    return screens.announcement(await viewing.table(request.ctx, request.player.club_id, _month(asked.month)))


feature = Feature()
feature.explains(role.explain)
feature.senders[JobKind.SEASON_POST] = _announce
feature.senders[JobKind.CHAMPION_ROLE] = lambda outbox, ctx, job: hand_over(ctx, job, outbox)
feature.card_refreshers.append(_freshen)


def _month(key: str) -> date:
    try:
        return date.fromisoformat(f"{key}-01")
    except ValueError:
        raise NotOnOffer from None


async def show_season(request: Request, month: date | None, page: int, *, public: bool) -> Screen:
    table = await viewing.table(request.ctx, request.player.club_id, month, page, request.player.id)
    with (await as_poster(request, public)).for_the_club(public):
        return screens.season_table(table, public=public)


async def show_roll(request: Request, page: int, *, public: bool) -> Screen:
    with (await as_poster(request, public)).for_the_club(public):
        return screens.roll(await viewing.roll(request.ctx, request.player.club_id), page, public=public)


@feature.on(actions.SeasonTable)
async def season_table(request: Request, asked: actions.SeasonTable) -> Screen:
    return await show_season(request, _month(asked.month), asked.page, public=False)


@feature.on(actions.TableFromPost)
async def table_from_post(request: Request, asked: actions.TableFromPost) -> Screen:
    return await show_season(request, _month(asked.month), 0, public=False)


@feature.on(actions.Roll)
async def roll(request: Request, asked: actions.Roll) -> Screen:
    return await show_roll(request, asked.page, public=False)


@feature.on(actions.Trophies)
async def trophies(request: Request, asked: actions.Trophies) -> Screen:
    if not asked.member.isdecimal() or (member_id := int(asked.member)) >= 2**63:
        raise NotOnOffer
    if found := await of_member(request.ctx, request.player.club_id, member_id):
        return cabinet.screen(found, own=member_id == request.player.id)
    return nothing_yet(_("That member has no record here."))
