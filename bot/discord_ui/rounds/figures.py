"""The screen behind a result's More button: its scorecard, and the figures that the result leaves out."""

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.rounds import news, result, verdicts
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import lines
from bot.locales import _
from bot.model.views import Play
from bot.services.play import history
from bot.services.standings import bests


async def show(request: Request, play: Play) -> Screen:
    ctx, round_ = request.ctx, play.round
    scorecard = await history.scorecard(ctx, request.player, round_.id)
    details = await kinds.of(round_.kind).result_details(request, play)
    text = lines(
        verdicts.cut_short(scorecard) if round_.net is None else verdicts.totals(round_),
        verdicts.best_possible(scorecard.holes),
        verdicts.personal_bests(round_.rules, await bests.set_by(ctx, play)),
        await news.earned_in(request, round_),
        details.more,
    )
    on_the_result = result.leading_buttons(round_, details)
    others = [button for button in details.buttons if button not in on_the_result]
    ways_out = [Button(_("Back"), Open(round_.id)), Button(_("Menu"), Menu())]
    return Screen([text, picture(scorecard), others[:2], others[2:], ways_out], play.preferences)
