from bot.discord_ui.features.reminders import actions, refusals, screens
from bot.discord_ui.shared import zone_picker
from bot.discord_ui.transport.actions import new_key
from bot.discord_ui.transport.outbox import Outbox
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Form, Screen
from bot.locales import _, reading
from bot.model.jobs import JobKind
from bot.model.reminders import Origin, Reminder
from bot.services.clubs import zones
from bot.services.reminders import choosing, sending

_ZONES = zone_picker.ZonePicker(actions.PickZone, actions.PlacesAt, actions.AskZone(), actions.Show())


def _in_members_language(due: sending.DueReminder) -> Screen:
    with reading(due.reminder.locale):
        return screens.reminder_dm(due)


feature = Feature()
feature.explains(refusals.explain)
feature.add_announcement(JobKind.REMINDER, sending.remind, _in_members_language)


def _origin(request: Request) -> Origin:
    interaction, club_id = request.interaction, request.player.club_id
    return Origin(club_id, interaction.channel_id or club_id, interaction.guild_id is not None, request.languages.own)


@feature.on(actions.Show)
async def show(request: Request, asked: actions.Show) -> Screen:
    reminder = await choosing.current(request.ctx, request.player.id, _origin(request))
    return screens.settings(reminder, request.player.club_id, request.ctx.clock(), apart=asked.apart)


@feature.on(actions.PickHour)
async def pick_hour(request: Request, asked: actions.PickHour) -> Screen:
    await choosing.set_hour(request.ctx, request.player.id, _origin(request), asked.hour)
    return await show(request, actions.Show())


@feature.on(actions.AskZone)
async def ask_zone(_request: Request, _asked: actions.AskZone) -> Form:
    return zone_picker.form(actions.TypedZone(), _("Your reminder comes by the clock in this zone."))


@feature.on(actions.TypedZone)
async def typed_zone(request: Request, _asked: actions.TypedZone) -> Screen:
    place = zone_picker.in_english(request.typed)
    if zones.find_zone(place):
        return await pick_zone(request, actions.PickZone(place))
    return Screen(_ZONES.question(request.ctx.clock(), place))


@feature.on(actions.PlacesAt)
async def places_at(request: Request, asked: actions.PlacesAt) -> Screen:
    return Screen(_ZONES.places_at(request.ctx.clock(), asked.hour))


@feature.on(actions.PickZone)
async def pick_zone(request: Request, asked: actions.PickZone) -> Screen:
    await choosing.set_zone(request.ctx, request.player.id, _origin(request), asked.city)
    return await show(request, actions.Show())


@feature.on(actions.SwitchOn)
async def switch_on(request: Request, _asked: actions.SwitchOn) -> Screen:
    async def send_test(reminder: Reminder) -> int:
        outbox = Outbox(request.interaction.client)
        channel_id = await outbox.open_dm(reminder.member_id)
        await outbox.post(channel_id, screens.trial(reminder), new_key())
        return channel_id

    await choosing.switch_on(request.ctx, request.player.id, _origin(request), send_test)
    return await show(request, actions.Show())


@feature.on(actions.Stop)
async def stop(request: Request, _asked: actions.Stop) -> Screen:
    await choosing.stop(request.ctx, request.player.id)
    return screens.stopped() if request.on_public_message else await show(request, actions.Show())
