from contextlib import suppress

import discord

from bot.discord_ui.features.admin import actions, champion_role, refusals, screens, setting_up
from bot.discord_ui.features.play.actions import Advance
from bot.discord_ui.shared import zone_picker
from bot.discord_ui.shared.dates import day_suggestions, days_typed
from bot.discord_ui.shared.files import document
from bot.discord_ui.shared.managers import managed_club, result_suggestions
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Button, Screen, notice
from bot.locales import _
from bot.locales import typed as typed_in
from bot.model.dates import read_period
from bot.model.refusals import NotOnOffer, Refusal
from bot.model.refusals.clubs import PeriodTooLong
from bot.services.clubs import alerting, excusing, export, moderation, settings, zones
from bot.services.clubs.settings import Changes
from bot.services.seasons.role import create


async def _tell_of_alerts(request: Request, _action: Action | None) -> Screen | None:
    club_id = request.player.club_id
    if request.from_manager and (alerts := await alerting.claim(request.ctx, club_id)):
        return screens.alerts(alerts, await settings.of_club(request.ctx, club_id))
    return None


async def _offer_the_post(request: Request, action: Action | None) -> Screen | None:
    if not (isinstance(action, Advance) and request.from_manager and request.bot_is_here):
        return None
    return screens.offer() if await settings.should_offer_post(request.ctx, request.player, action.round_id) else None


feature = Feature()
feature.follow_ups += [_tell_of_alerts, _offer_the_post]
feature.explains(refusals.explain, champion_role.explain)


@feature.on(actions.CreateRole)
async def create_role(request: Request, _asked: actions.CreateRole) -> Screen:
    club_id, offer = managed_club(request), request.interaction.message
    with request.for_the_club():
        name = _("Golf champion")
    role_id = await create(request.ctx, club_id, Outbox(request.interaction.client), name, offer.id if offer else 0)
    return notice(champion_role.given(role_id), Button(_("Club settings"), actions.SetUp()))


@feature.on(actions.UseRole)
async def use_role(request: Request, asked: actions.UseRole) -> Screen:
    club_id = managed_club(request)
    if not asked.role.isdecimal():
        raise NotOnOffer
    setting_up.check_crownable(request, role_id := int(asked.role))
    saved = await settings.setup(request.ctx, club_id, Changes(champion_role_id=role_id))
    return setting_up.show(request, _("Saved"), saved)


async def suggest_zones(_request: Request, typed: str) -> list[tuple[str, str]]:
    return [(zone_picker.label(zone), zone) for zone in zones.suggest_zones(zone_picker.in_english(typed))]


async def suggest_results(request: Request, typed: str, *, void: bool) -> list[tuple[str, str]]:
    club_id, member = managed_club(request), request.interaction.namespace.member
    found = await moderation.recent_results(request.ctx, club_id, member.id if member else None, void=void)
    return await result_suggestions(request, found, typed)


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
    return day_suggestions([*days_typed(typed, today), *nearby], today, typed)


async def ask_to_excuse(request: Request, when: str) -> Screen:
    return screens.excuse(await excusing.look_up(request.ctx, managed_club(request), typed_in.day(when)))


@feature.on(actions.Excuse)
async def excuse(request: Request, asked: actions.Excuse) -> Screen:
    return screens.excuse(
        await excusing.set_excused(request.ctx, managed_club(request), asked.day, asked.on), done=True
    )


async def suggest_periods(request: Request, typed: str) -> list[tuple[str, str]]:
    club_id, wanted, meant = managed_club(request), typed.strip().lower(), None
    offered = screens.periods(await export.months(request.ctx, club_id))
    today = await settings.today_in(request.ctx, club_id)
    with suppress(Refusal):
        meant = read_period(typed_in.day(typed), today)
    matching = [
        (label, value) for label, value in offered if wanted in label.lower() or read_period(value, today) == meant
    ]
    return matching or day_suggestions(days_typed(typed, today), today, typed)


async def export_results(request: Request, typed: str) -> Screen:
    club_id = managed_club(request)
    period = read_period(typed_in.day(typed), await settings.today_in(request.ctx, club_id))
    name = f"golf-results-{period.first}-to-{period.last}.csv" if period else "golf-results.csv"
    file = await document(request, name, export.club_csv(request.ctx.db, club_id, period), PeriodTooLong())
    return screens.exported(file, period)
