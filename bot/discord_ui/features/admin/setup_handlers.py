"""The presses on the set-up screen."""

from dataclasses import replace

from bot.discord_ui.features.admin import actions, setting_up, setup_screen
from bot.discord_ui.features.admin.actions import Setting
from bot.discord_ui.shared import options, zone_picker
from bot.discord_ui.shared.managers import managed_club
from bot.discord_ui.shared.words import clock_face
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Form, Screen
from bot.engine.rules import Rules
from bot.locales import _
from bot.model.refusals import NotOnOffer, Refusal
from bot.services.clubs import settings
from bot.services.clubs.settings import NO_ROLE, Changes


async def _refuse_in_place(request: Request, asked: Action, _refusal: Refusal, why: Screen) -> Screen | None:
    """Explain a refused pick on the set-up screen itself, so that its menu does not go on showing that pick."""
    if not isinstance(asked, actions.Choose | actions.PickRole | actions.PickChannel):
        return None
    shown = await setting_up.by_press(request, Changes(), getattr(asked, "setting", None))
    return replace(shown, parts=[*shown.parts, f"⚠️ {why.parts[0]}"])


feature = Feature()
feature.refusal_fallbacks.append(_refuse_in_place)


@feature.on(actions.SetUp)
async def show(request: Request, _asked: actions.SetUp) -> Screen:
    return await setting_up.by_press(request, Changes())


@feature.on(actions.Edit)
async def edit(request: Request, asked: actions.Edit) -> Screen:
    return await setting_up.by_press(request, Changes(), asked.setting)


@feature.on(actions.Choose)
async def choose(request: Request, asked: actions.Choose) -> Screen:
    offered, _chosen = setup_screen.choices(await settings.status(request.ctx, managed_club(request)), asked.setting)
    if asked.value not in offered:
        raise NotOnOffer
    return await setting_up.by_press(request, _changes(asked.setting, asked.value), asked.setting)


def _changes(setting: Setting, value: str) -> Changes:
    match setting:
        case Setting.TIME:
            return Changes(time=clock_face(int(value)))
        case Setting.RULES:
            return Changes(rules=Rules(value))
        case Setting.DEAL:
            return Changes(deal=options.daily_deal(value))
        case Setting.LANGUAGE:
            return Changes(language=value)
        case Setting.MATCHES:
            return Changes(matches=value == "on")
        case _posts:
            return Changes(golf_channel_only=value == "on")


@feature.on(actions.PickRole)
async def pick_role(request: Request, asked: actions.PickRole) -> Screen:
    changes = {
        Setting.PING: Changes(role_id=request.picked),
        Setting.CHAMPION: Changes(champion_role_id=request.picked),
        Setting.MANAGERS: Changes(manager_role_id=request.picked),
    }
    return await setting_up.by_press(request, changes.get(asked.setting, Changes()), asked.setting)


@feature.on(actions.DropRole)
async def drop_role(request: Request, asked: actions.DropRole) -> Screen:
    changes = {
        Setting.PING: Changes(ping=False),
        Setting.CHAMPION: Changes(crown=False),
        Setting.MANAGERS: Changes(manager_role_id=NO_ROLE),
    }
    return await setting_up.by_press(request, changes.get(asked.setting, Changes()), asked.setting)


@feature.on(actions.PostHere)
async def post_here(request: Request, _asked: actions.PostHere) -> Screen:
    return await setting_up.by_press(request, Changes(channel_id=request.interaction.channel_id))


@feature.on(actions.PickChannel)
async def pick_channel(request: Request, _asked: actions.PickChannel) -> Screen:
    return await setting_up.by_press(request, Changes(channel_id=request.picked))


@feature.on(actions.StopPosting)
async def stop_posting(request: Request, _asked: actions.StopPosting) -> Screen:
    return await setting_up.by_press(request, Changes(announce=False))


@feature.on(actions.AskZone)
async def ask_zone(request: Request, _asked: actions.AskZone) -> Form:
    managed_club(request)
    return zone_picker.form(actions.TypedZone(), _("Each daily here ends at midnight in this zone."))


@feature.on(actions.TypedZone)
async def typed_zone(request: Request, _asked: actions.TypedZone) -> Screen:
    return await setting_up.by_press(request, Changes(zone=request.typed))


@feature.on(actions.PlacesAt)
async def places_at(request: Request, asked: actions.PlacesAt) -> Screen:
    managed_club(request)
    return Screen(setting_up.ZONES.places_at(request.ctx.clock(), asked.hour))


@feature.on(actions.PickZone)
async def pick_zone(request: Request, asked: actions.PickZone) -> Screen:
    return await setting_up.by_press(request, Changes(zone=asked.city))
