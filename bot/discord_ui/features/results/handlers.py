from bot.discord_ui.features.results import actions
from bot.discord_ui.rounds import figures
from bot.discord_ui.rounds.present import present
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.services.play import moves

feature = Feature()


@feature.on(actions.Figures)
async def show_figures(request: Request, asked: actions.Figures) -> Screen:
    play = await moves.view(request.ctx, request.player, asked.round_id)
    return await (figures.show(request, play) if play.round.final else present(request, play))
