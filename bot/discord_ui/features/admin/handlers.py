import discord

from bot.discord_ui.features.admin import actions, champion_role, refusals, screens
from bot.discord_ui.features.play.actions import Advance
from bot.discord_ui.shared import zone_picker
from bot.discord_ui.shared.dates import day_suggestions
from bot.discord_ui.shared.files import document
from bot.discord_ui.shared.managers import managed_club, result_label
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.locales import _
from bot.locales import typed as typed_in
from bot.model.dates import read_period
from bot.model.refusals.clubs import (
    BotNotHere,
    CannotPing,
    CannotPostThere,
    ChannelNeeded,
    PeriodTooLong,
    WouldPingEveryone,
)
from bot.model.refusals.seasons import UnfitRole
from bot.services.clubs import excusing, export, moderation, settings, zones
from bot.services.clubs.settings import Changes


async def _tell_of_failing_posts(request: Request, action: Action | None) -> Screen | None:
    if action or not request.from_manager:
        return None
    club = await settings.untold_failure(request.ctx, request.player.club_id)
    return screens.failing_posts(club) if club else None


async def _offer_the_post(request: Request, action: Action | None) -> Screen | None:
    if not (isinstance(action, Advance) and request.from_manager and request.bot_is_here):
        return None
    return screens.offer() if await settings.should_offer_post(request.ctx, request.player, action.round_id) else None


feature = Feature()
feature.follow_ups += [_tell_of_failing_posts, _offer_the_post]
feature.explains(refusals.explain, champion_role.explain)


async def status(request: Request) -> Screen:
    return screens.status(_("Club settings"), await settings.status(request.ctx, managed_club(request)))


async def setup(request: Request, changes: Changes, role: discord.Role | None = None) -> Screen:
    club_id, channel_id = managed_club(request), changes.channel_id
    if changes == Changes():
        return await status(request)
    changes = changes._replace(
        time=changes.time and typed_in.time_of_day(changes.time), zone=changes.zone and typed_in.place(changes.zone)
    )
    if channel_id and not request.bot_is_here:
        raise BotNotHere
    if channel_id and (missing := request.lacks_to_post_in(channel_id)):
        raise CannotPostThere(channel_id, missing)
    if role:
        await _check_pingable(request, role, channel_id)
    if role_id := changes.champion_role_id:
        _check_crownable(request, role_id)
    if changes.zone is not None and zones.find_zone(changes.zone) is None:
        others = changes._replace(zone=None)
        await settings.setup(request.ctx, club_id, others)
        return zone_picker.menu(request.ctx.clock(), actions.PickZone, others_saved=others != Changes())
    return screens.status(_("Saved"), await settings.setup(request.ctx, club_id, changes))


def _check_crownable(request: Request, role_id: int) -> None:
    if failures := Outbox(request.interaction.client).role_failures(request.player.club_id, role_id):
        raise UnfitRole(role_id, failures[0])


async def _check_pingable(request: Request, role: discord.Role, channel_id: int | None) -> None:
    if role.id == request.player.club_id:
        raise WouldPingEveryone
    channel_id = channel_id or await settings.channel_of(request.ctx, request.player.club_id)
    if channel_id is None:
        raise ChannelNeeded
    allowed = request.bot_may_in(channel_id)
    if not (role.mentionable or (allowed and allowed.mention_everyone)):
        raise CannotPing(role.id)


@feature.on(actions.PostHere)
async def post_here(request: Request, _asked: actions.PostHere) -> Screen:
    return await setup(request, Changes(channel_id=request.interaction.channel_id))


@feature.on(actions.PickZone)
async def pick_zone(request: Request, asked: actions.PickZone) -> Screen:
    return await setup(request, Changes(zone=asked.city))


async def suggest_zones(_request: Request, typed: str) -> list[tuple[str, str]]:
    return [(zone_picker.label(zone), zone) for zone in zones.suggest_zones(typed_in.place(typed))]


async def suggest_results(request: Request, typed: str, *, void: bool) -> list[tuple[str, str]]:
    club_id, member = managed_club(request), request.interaction.namespace.member
    found = await moderation.recent_results(request.ctx, club_id, member.id if member else None, void=void)
    wanted, offered = typed.strip().lower(), []
    for result in found:
        label = result_label(result)
        if wanted in f"{label.lower()} {result.day}":
            offered.append((label, f"#{result.round.id}"))
    return offered


async def set_void(request: Request, member: discord.User | None, which: str, *, void: bool) -> Screen:
    managed_club(request)
    result = await moderation.set_void(
        request.ctx, request.player, member.id if member else None, typed_in.day(which), void
    )
    return screens.voided(member.display_name if member and result.round.member_id else None, result)


async def set_excluded(request: Request, member: discord.User, *, on: bool) -> Screen:
    changed = await moderation.set_excluded(request.ctx, managed_club(request), member.id, on)
    return screens.excluded(member.display_name, on=on, changed=changed)


async def suggest_days(request: Request, typed: str) -> list[tuple[str, str]]:
    today, nearby = await excusing.nearby_days(request.ctx, managed_club(request))
    return day_suggestions(nearby, today, typed)


async def excuse(request: Request, when: str) -> Screen:
    day, new = await excusing.excuse(request.ctx, managed_club(request), typed_in.day(when))
    return screens.excused(day, new=new)


async def suggest_periods(request: Request, typed: str) -> list[tuple[str, str]]:
    offered = screens.periods(await export.months(request.ctx, managed_club(request)))
    return [(label, value) for label, value in offered if typed.strip().lower() in label.lower()]


async def export_results(request: Request, typed: str) -> Screen:
    club_id, period = managed_club(request), read_period(typed)
    name = f"golf-results-{period.first}-to-{period.last}.csv" if period else "golf-results.csv"
    file = await document(request, name, export.club_csv(request.ctx.db, club_id, period), PeriodTooLong())
    return screens.exported(file, period)
