from dataclasses import replace
from functools import partial

from bot.discord_ui.features.chat_daily import actions, refusals, screens
from bot.discord_ui.shared import languages, options, zone_picker
from bot.discord_ui.shared.posting import may_post
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Form, Screen
from bot.engine.grades import GRADED
from bot.engine.rules import Rules
from bot.locales import reading
from bot.model.refusals import NotOnOffer
from bot.model.refusals.chats import CannotAnnounce, NotAChat
from bot.services.clubs import chats, zones

feature = Feature()
feature.explains(refusals.explain)


def _chat_id(request: Request) -> int:
    if request.interaction.guild_id is not None:
        raise NotAChat
    return request.player.club_id


def _unset(request: Request) -> str:
    """The language of a chat that has chosen none. It is empty in the DM with the bot, which follows its reader."""
    return "en" if request.has_audience else ""


def _term_changes(draft: actions.Draft) -> chats.TermChanges:
    if draft.rules not in ("", *Rules) or draft.deal not in ("", "week", *GRADED):
        raise NotOnOffer
    zone = actions.zone_from_id(draft.zone) or None
    return chats.TermChanges(zone, options.rules_of(draft.rules), options.daily_deal(draft.deal))


@feature.on(actions.ChatDaily)
async def show(request: Request, asked: actions.ChatDaily) -> Screen:
    chat = await chats.view(request.ctx, _chat_id(request))
    if chat.free_on:
        return screens.locked(chat, request.languages.club or _unset(request))
    terms = chats.Terms.of(chat.tomorrow).changed_by(_term_changes(asked))
    return screens.page(chat, asked, terms, request.ctx.clock(), request.languages.club or _unset(request))


@feature.on(actions.AskZone)
async def ask_zone(request: Request, asked: actions.AskZone) -> Form:
    _chat_id(request)
    return screens.zone_form(asked)


@feature.on(actions.TypedZone)
async def typed_zone(request: Request, asked: actions.TypedZone) -> Screen:
    _chat_id(request)
    draft, place = actions.ChatDaily.of(asked), zone_picker.in_english(request.typed)
    if zone := zones.find_zone(place):
        return await show(request, replace(draft, zone=actions.zone_in_id(zone)))
    return Screen(screens.zone_questions(draft).question(request.ctx.clock(), place))


@feature.on(actions.PlacesAt)
async def places_at(request: Request, asked: actions.PlacesAt) -> Screen:
    _chat_id(request)
    return Screen(screens.zone_questions(asked).places_at(request.ctx.clock(), asked.hour))


@feature.on(actions.Save)
async def save(request: Request, asked: actions.Save) -> Screen:
    ctx, club_id = request.ctx, _chat_id(request)
    if not await may_post(request):
        raise CannotAnnounce
    chat = await chats.change(ctx, club_id, _term_changes(asked))
    with request.for_the_club():
        screen = screens.announcement(chat, request.player.name)
    return replace(screen, on_lost=partial(chats.take_back, ctx, club_id, chat))


@feature.on(actions.ChatLanguage)
async def set_language(request: Request, asked: actions.ChatLanguage) -> Screen:
    club_id, language = _chat_id(request), languages.checked(asked.language)
    if language == (request.languages.club or _unset(request)):
        return await show(request, actions.ChatDaily())
    if not await may_post(request):
        raise CannotAnnounce
    await chats.set_language(request.ctx, club_id, language)
    with reading(language):
        return screens.language_changed(request.player.name, language)
