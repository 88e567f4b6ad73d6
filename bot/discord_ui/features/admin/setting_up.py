"""`/golf-admin setup`: checking a manager's choices against Discord, and saving them."""

from bot.discord_ui.features.admin import actions, champion_role, screens, setup_screen
from bot.discord_ui.shared import kinds, zone_picker
from bot.discord_ui.shared.managers import check_postable, managed_club
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Part, Screen
from bot.discord_ui.transport.text import small
from bot.locales import _
from bot.locales import typed as typed_in
from bot.model.refusals.clubs import (
    BotNotHere,
    CannotPing,
    ChannelNeeded,
    ServerManagersOnly,
    WouldPingEveryone,
)
from bot.model.refusals.seasons import UnfitRole
from bot.services.clubs import settings, zones
from bot.services.clubs.settings import Changes, Status

ZONES = zone_picker.ZonePicker(actions.PickZone, actions.PlacesAt, actions.AskZone(), actions.SetUp())


def _hides_channels(request: Request) -> bool:
    return Outbox(request.interaction.client).hides_channels(request.player.club_id)


def show(request: Request, title: str, found: Status) -> Screen:
    return screens.status(title, found, hidden_channels=_hides_channels(request))


async def status(request: Request) -> Screen:
    return show(request, _("Club settings"), await settings.status(request.ctx, managed_club(request)))


async def overview(request: Request, found: Status, editing: actions.Setting | None = None) -> Screen:
    """The set-up screen."""
    rows = [row for kind in kinds.every() if (row := await kind.setup_row(request))]
    return setup_screen.screen(found, rows, editing, manages_server=request.manages_server)


async def by_options(request: Request, changes: Changes) -> Screen:
    """Save a command's options and show the status. With no options, show the set-up screen."""
    if changes == Changes():
        return await by_press(request, changes)
    saved = await _check_and_save(request, changes)
    return saved if isinstance(saved, Screen) else show(request, _("Saved"), saved)


async def by_press(request: Request, changes: Changes, editing: actions.Setting | None = None) -> Screen:
    """Save what was chosen on the set-up screen, if anything, and show that screen."""
    if changes == Changes():
        return await overview(request, await settings.status(request.ctx, managed_club(request)), editing)
    saved = await _check_and_save(request, changes)
    return saved if isinstance(saved, Screen) else await overview(request, saved, editing)


async def _check_and_save(request: Request, changes: Changes) -> Status | Screen:
    managed_club(request)
    channel_id = changes.channel_id
    changes = changes._replace(
        time=changes.time and typed_in.time_of_day(changes.time),
        zone=changes.zone and zone_picker.in_english(changes.zone),
    )
    if channel_id:
        check_postable(request, channel_id)
    if changes.manager_role_id is not None and not request.manages_server:
        raise ServerManagersOnly
    if changes.manager_role_id and not request.bot_is_here:  # only the bot's cache tells who has a role
        raise BotNotHere
    if changes.role_id:
        await _check_pingable(request, changes.role_id, channel_id)
    if role_id := changes.champion_role_id:
        check_crownable(request, role_id)
    return await _save(request, changes)


async def _save(request: Request, changes: Changes) -> Status | Screen:
    """Save the changes, apart from an unknown zone and a role that cannot be checked. A screen asks about those."""
    club_id, role_id = request.player.club_id, changes.champion_role_id
    unknown_zone = changes.zone if changes.zone is not None and zones.find_zone(changes.zone) is None else None
    unchecked = role_id and changes.crown is not False and _hides_channels(request)
    if unknown_zone is not None:
        changes = changes._replace(zone=None)
    if unchecked:
        changes = changes._replace(champion_role_id=None, crown=None)
    saved, others_saved = await settings.setup(request.ctx, club_id, changes), changes != Changes()
    parts: list[Part] = []
    if unknown_zone is not None:
        parts += [small(_("Your other options were saved.")) if others_saved else ""]
        parts += ZONES.question(request.ctx.clock(), unknown_zone)
    if role_id and unchecked:
        parts += champion_role.unchecked(role_id, others_saved=others_saved and not parts)
    return Screen(parts) if parts else saved


def check_crownable(request: Request, role_id: int) -> None:
    if failures := Outbox(request.interaction.client).role_failures(request.player.club_id, role_id):
        raise UnfitRole(role_id, failures[0])


async def _check_pingable(request: Request, role_id: int, channel_id: int | None) -> None:
    if role_id == request.player.club_id:
        raise WouldPingEveryone
    channel_id = channel_id or (await settings.of_club(request.ctx, request.player.club_id)).channel_id
    if channel_id is None:
        raise ChannelNeeded
    allowed = request.bot_may_in(channel_id)
    if not (request.anyone_may_mention(role_id) or (allowed and allowed.mention_everyone)):
        raise CannotPing(role_id)
