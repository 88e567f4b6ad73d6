"""What sets the daily apart on the screens that every kind shares."""

from bot.discord_ui.features.daily import actions, screens
from bot.discord_ui.shared import up_next
from bot.discord_ui.shared.kinds import ContestScreens, MenuStatus, ResultDetails
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Screen
from bot.locales import N_, _
from bot.model.rounds import Round
from bot.model.views import Play
from bot.services.contests.daily import attempts
from bot.services.matches import viewing as matches
from bot.services.play import history


class DailyScreens(ContestScreens):
    post_label = N_("Share")
    training_source = N_("From your daily of {date}.")
    too_late = N_("That daily is over. Start a new one with `/golf daily`.")
    attempt_spent = N_("You used your attempt at this daily before erasing your data. Try the next one.")
    review_held_back = N_("Better moves, other lines and Retry open when this daily closes, {when}.")
    review_refused = N_("That opens when this daily closes, {when} at the latest.")

    def title(self, round_: Round) -> str:
        return _("Daily")

    async def giving_up(self, request: Request, play: Play) -> str:
        return _("It will count as it stands, and not for your streak. There is no second attempt.")

    async def result_details(self, request: Request, play: Play) -> ResultDetails:
        ctx, round_ = request.ctx, play.round
        standing = await attempts.standing(ctx, round_)
        match = await matches.match_on(ctx, round_.club_id, request.player.id, round_.day)
        onward = await up_next.button(request)
        return screens.result_details(play, standing, match, onward, can_share=request.has_audience)

    async def post(self, request: Request, play: Play) -> Screen:
        scorecard = await history.scorecard(request.ctx, request.player, play.round.id)
        return screens.shared(scorecard, request.player.name, await attempts.standing(request.ctx, play.round))

    async def menu_status(self, request: Request, resuming_id: int) -> MenuStatus:
        todays, streak = await attempts.of_today(request.ctx, request.player)
        standing = await attempts.standing(request.ctx, todays) if todays and todays.final else None
        match = await matches.match_on(request.ctx, request.player.club_id, request.player.id)
        return screens.menu_status(todays, streak, standing, match, resuming_id)

    def menu_buttons(self) -> list[Button]:
        return [Button(_("Daily"), actions.Daily(), "primary")]
