from bot.discord_ui.features.tour import actions, course, turning_point
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import options
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.engine.rules import Rules
from bot.model.refusals import NotOnOffer
from bot.services.contests.tour import gains, touring
from bot.services.members import profile
from bot.services.play import moves

feature = Feature()


@feature.on(actions.Tour)
async def show_map(request: Request, asked: actions.Tour) -> Screen:
    if asked.rules not in ("", *Rules):
        raise NotOnOffer
    progress = await touring.progress(request.ctx, request.player, options.rules_of(asked.rules))
    return course.screen(progress, asked.opponent, await profile.preferences(request.ctx, request.player))


@feature.on(actions.TeeOff)
async def tee_off(request: Request, asked: actions.TeeOff) -> Screen:
    play = await touring.tee_off(request.ctx, request.player, asked.rules, asked.opponent)
    return await (present(request, play) if play else show_map(request, actions.Tour(asked.rules)))


@feature.on(actions.PlayNext)
async def play_next(request: Request, _asked: actions.PlayNext) -> Screen:
    return await present(request, await touring.play_next(request.ctx, request.player))


@feature.on(actions.ShowGain)
async def show_gain(request: Request, asked: actions.ShowGain) -> Screen:
    play = await moves.view(request.ctx, request.player, asked.round_id)
    if (gain := await gains.greatest(request.ctx, play.round)) is None:
        raise NotOnOffer
    return turning_point.screen(gain, play)
