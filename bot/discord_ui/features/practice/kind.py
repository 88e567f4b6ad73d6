"""What sets practice apart on the screens that every kind shares."""

from bot.discord_ui.features.practice import screens
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.shared.kinds import KindScreens, ResultDetails
from bot.discord_ui.shared.review_links import back_to
from bot.discord_ui.shared.streaks import catch_up_buttons, urgent_offer
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Screen
from bot.locales import N_, _
from bot.model.rounds import COURSE, Round
from bot.model.views import Play
from bot.services import practice
from bot.services.coaching import reviews
from bot.services.play import history
from bot.services.standings import catch_ups


class PracticeScreens(KindScreens):
    post_label = N_("Post")

    def title(self, round_: Round) -> str:
        if round_.replay:
            return _("Replay")
        return _("Course") if round_.length > 1 else _("Practice hole")

    async def giving_up(self, request: Request, play: Play) -> str:
        if play.board.over:
            return _("The holes that you finished still count, but the course does not.")
        return _("This hole will count as abandoned. Any that you finished still count.")

    async def result_details(self, request: Request, play: Play) -> ResultDetails:
        round_ = play.round
        tries = await practice.first_tries(request.ctx, round_, round_.club_id) if round_.source_id else []
        to_review = back_to(round_, await reviews.replayed_hole(request.ctx, round_))
        details = screens.result_details(round_, tries, to_review)
        if round_.public or round_.club_id != request.player.club_id:
            return details
        streak = await catch_ups.streak_of_player(request.ctx, round_)
        keep = [button._replace(style="success") for button in catch_up_buttons(streak)]
        return (
            details._replace(urgent=urgent_offer(streak), buttons=keep + details.buttons) if streak.at_risk else details
        )

    async def post(self, request: Request, play: Play) -> Screen:
        return screens.posted(await history.scorecard(request.ctx, request.player, play.round.id), request.player.name)

    def menu_buttons(self) -> list[Button]:
        return [Button(_("New hole"), Start.new(1), "primary"), Button(_("New course"), Start.new(COURSE), "primary")]
