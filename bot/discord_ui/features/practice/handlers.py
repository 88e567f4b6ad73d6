"""Starting practice rounds, on fresh deals or on one that a friend posted."""

from dataclasses import replace

from bot.discord_ui.features.practice import actions, screens
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import options
from bot.discord_ui.shared.posting import as_poster
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Place, Screen
from bot.engine.grades import GRADED, Grade
from bot.engine.rules import Rules
from bot.model.refusals import NotOnOffer
from bot.services import practice
from bot.services.members import profile

feature = Feature()


async def choose_and_start(request: Request, asked: actions.Start) -> Screen:
    """Start a round from a command, and remember the rules or grade that it names. Buttons never change that choice."""
    if rules := options.rules_of(asked.rules):
        await profile.prefer(request.ctx, request.player, rules=rules)
    if asked.deal in GRADED:
        await profile.prefer(request.ctx, request.player, grade=Grade(asked.deal))
    return await start(request, asked)


@feature.on(actions.Start)
async def start(request: Request, asked: actions.Start) -> Screen:
    ctx, player = request.ctx, request.player
    if asked.rules not in ("", *Rules) or asked.deal not in ("", actions.CHOSEN, *Grade):
        raise NotOnOffer
    deal = asked.deal or (Grade.WINNABLE if asked.winnable else Grade.RANDOM)
    rules, grade = options.rules_of(asked.rules), None if deal == actions.CHOSEN else Grade(deal)
    play = await practice.start(ctx, player, asked.key, asked.length, rules, grade, public=asked.public)
    with (await as_poster(request, asked.public)).for_the_club(asked.public):
        screen = await present(request, play)
    return replace(screen, place=Place.PUBLIC) if asked.public else screen


@feature.on(actions.TryDeal)
async def try_deal(request: Request, asked: actions.TryDeal) -> Screen:
    return await present(request, await practice.try_deal(request.ctx, request.player, asked.round_id))


@feature.on(actions.Compare)
async def compare(request: Request, asked: actions.Compare) -> Screen:
    ctx, player = request.ctx, request.player
    source = await practice.posted(ctx, asked.round_id)
    tries = await practice.first_tries(ctx, source, player.club_id)
    return screens.comparison(source, tries, player.id, await profile.preferences(ctx, player))
