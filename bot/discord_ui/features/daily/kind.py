"""What sets the daily apart on the screens that every kind shares."""

from bot.discord_ui.features.daily import actions, screens
from bot.discord_ui.shared import newcomers, words
from bot.discord_ui.shared.kinds import ContestScreens, ResultDetails
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import dotted, lines, when
from bot.locales import N_, _
from bot.model.calendar import GRACE
from bot.model.rounds import Round
from bot.model.views import Play
from bot.services.contests.daily import attempts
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

    def giving_up(self, play: Play) -> str:
        net = words.net(play.hole.net)
        return _("It will count as it stands, at {net}, and not for your streak. There is no second attempt.", net=net)

    async def board_footnote(self, request: Request, play: Play) -> str:
        """At the end of the hole, the footnote tells what pressing Finish would earn."""
        now = request.ctx.clock()
        closes_at = play.closes_at or now
        earns = screens.earned(play.round, await attempts.place(request.ctx, play.round)) if play.board.over else ""
        if now < (midnight := closes_at - GRACE):
            return earns or _("One attempt, by net. Next daily {when}.", when=when(midnight))
        late = _("This day closes {when}. Finish, then `/golf daily` gives you the new one.", when=when(closes_at))
        return dotted(earns, late)

    async def result_details(self, request: Request, round_: Round) -> ResultDetails:
        standing = await attempts.standing(request.ctx, round_)
        details = screens.result_details(round_, standing, can_share=request.has_audience)
        if round_.day and await history.is_first_daily(request.ctx, request.player, round_.day):
            return details._replace(text=lines(details.text, newcomers.first_daily()))
        return details

    async def post(self, request: Request, play: Play) -> Screen:
        ctx, round_ = request.ctx, play.round
        standing, leaders = await attempts.standing(ctx, round_), await attempts.table_to_share(ctx, round_)
        return screens.shared(play, request.player.name, standing, leaders)

    def menu_buttons(self) -> list[Button]:
        return [Button(_("Daily"), actions.Daily(), "primary")]
