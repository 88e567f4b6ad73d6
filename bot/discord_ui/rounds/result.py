"""The result of a final round: what happened in cards, the place among friends, and a way to play on."""

from bot.discord_ui.features.play.actions import Post
from bot.discord_ui.features.results.actions import Figures
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.rounds import board, rivals, verdicts
from bot.discord_ui.rounds.news import with_news
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import kinds
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import lines, plain
from bot.locales import _
from bot.model.rounds import Round
from bot.model.standings import PersonalBest
from bot.model.views import Play, Scorecard
from bot.services.play import history
from bot.services.standings import bests


async def show(request: Request, play: Play) -> Screen:
    ctx, player, kind = request.ctx, request.player, kinds.of(play.round.kind)
    scorecard = await history.scorecard(ctx, player, play.round.id)
    if own := await kind.own_result(request, scorecard):
        return own
    details = await kind.result_details(request, play)
    set_ = await bests.set_by(ctx, play)
    screen = _screen(play, player.name, scorecard, set_, details)
    record = "🏅 " + _("New personal best!") if any(best.beaten is not None for best in set_) else ""
    return screen if details.urgent else await with_news(request, screen, play.round, otherwise=record)


def post_button(round_: Round) -> list[Button]:
    """The button that posts a result, if the round has a result and its kind can be posted."""
    label = kinds.of(round_.kind).post_label
    return [Button(_(label), Post(round_.id))] if label and round_.final and round_.net is not None else []


def leading_buttons(round_: Round, details: ResultDetails) -> list[Button]:
    """The buttons that come before Review on a result. The kind's others are behind More."""
    return [*details.buttons[:1], *post_button(round_), *details.buttons[1:]][:2]


def _screen(play: Play, owner: str, scorecard: Scorecard, set_: list[PersonalBest], details: ResultDetails) -> Screen:
    round_ = play.round
    text = lines(
        details.urgent,
        f"**{plain(owner)}**" if round_.public else "",
        f"{'###' if details.urgent else '##'} {details.headline or verdicts.in_cards(scorecard)}",
        "" if details.urgent or details.headline else verdicts.under_the_lead(scorecard),
        "" if details.rival_told else rivals.verdict(play.rival),
        details.text,
    )
    shown = details.picture or (board.end_picture(play, set_) if round_.length == 1 else picture(scorecard))
    leading = leading_buttons(round_, details)
    further = [*leading[1:], Button(_("Review"), Review(round_.id, 0)), Button(_("More"), Figures(round_.id))]
    return Screen([text, shown, leading[:1], further], play.preferences, menu_button=False)
