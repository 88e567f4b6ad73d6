"""What sets a tournament apart on the screens that every kind shares."""

from bot.discord_ui.features.tournaments import actions, club_night, naming, own, results, screens
from bot.discord_ui.shared import words
from bot.discord_ui.shared.kinds import ContestScreens, Listing, ResultDetails, ScheduledPost, Waiting
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Beside, Button
from bot.locales import N_, _
from bot.model.fixtures import FixtureState
from bot.model.rounds import Round
from bot.model.tournaments import MISSED_ROUND_COST
from bot.model.views import Play
from bot.services.contests.tournaments import fixture, viewing


class TournamentScreens(ContestScreens):
    training_source = N_("From your tournament on {date}.")
    too_late = N_("That round of the tournament is over. `/golf races` shows how it stands.")
    attempt_spent = N_("You left this tournament when you erased your data. Try the next one.")
    review_held_back = N_("Better moves, other lines and Retry open when this round closes, {when}.")
    review_refused = N_("That opens when this round of the tournament closes, {when} at the latest.")

    def title(self, round_: Round) -> str:
        return _("Tournament")

    async def giving_up(self, request: Request, play: Play) -> str:
        if (await viewing.of_round(request.ctx, play.round)).tournament.open_entry:
            return _(
                "You stay in. It counts as the round's worst score plus {strokes}, or as it stands if that is worse.",
                strokes=MISSED_ROUND_COST,
            )
        return _("Unless you have a walkover, you will be out of the tournament. There is no second attempt.")

    async def board_note(self, request: Request, play: Play) -> str:
        standing = await viewing.standing(request.ctx, play.round)
        return own.on_board(standing) if standing else ""

    async def result_details(self, request: Request, play: Play) -> ResultDetails:
        return results.details(play.round, play.rival, await viewing.of_round(request.ctx, play.round))

    async def waiting(self, request: Request) -> list[Waiting]:
        due = await viewing.due_to(request.ctx, request.player)
        label = _("Play your tournament round")
        return [Waiting(bracket.stages[-1].contest.closes_at, screens.due(bracket), label) for bracket in due]

    async def listing(self, request: Request, *, rows: int) -> Listing:
        held = await viewing.listed(request.ctx, request.player.club_id, 0, rows)
        to_all = [Button(_("Tournaments"), actions.Tournaments())] if held else []
        still_open = [screens.listed(bracket) for bracket in held if bracket.tournament.open]
        return Listing(still_open, to_all, [screens.listed(bracket) for bracket in held if not bracket.tournament.open])

    async def setup_row(self, request: Request) -> Beside | None:
        return club_night.on_setup(await fixture.view(request.ctx, request.player.club_id))

    async def scheduled_post(self, request: Request) -> ScheduledPost | None:
        night = await fixture.view(request.ctx, request.player.club_id)
        if night.fixture.state is FixtureState.STOPPED:
            return None
        return ScheduledPost(_("Club night"), night.channel_id, paused=not night.fixture.on)

    async def titles(self, request: Request, member_id: int) -> list[str]:
        won = await viewing.titles(request.ctx, request.player.club_id, member_id)
        return [title.name or naming.unnamed(title.host or words.name(None), weekly=title.weekly) for title in won]
