"""What sets a race apart on the screens that every kind shares."""

from bot.discord_ui.features.races import actions, results, screens
from bot.discord_ui.shared.kinds import ContestScreens, ResultDetails, Waiting
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Button
from bot.locales import N_, _
from bot.model.rounds import Round
from bot.model.views import Play
from bot.services.contests.races import challenges, viewing


class RaceScreens(ContestScreens):
    training_source = N_("From your race on {date}.")
    too_late = N_("That race is over. Start a new one with `/golf race`.")
    attempt_spent = N_("You used your attempt at this race before erasing your data. Try the next one.")
    review_held_back = N_("Better moves, other lines and Retry open when this race closes, {when}.")
    review_refused = N_("That opens when this race closes, {when} at the latest.")

    def title(self, round_: Round) -> str:
        return _("Race")

    async def giving_up(self, request: Request, play: Play) -> str:
        return _("You will be listed as not finished. There is no second attempt.")

    async def result_details(self, request: Request, play: Play) -> ResultDetails:
        race = await viewing.view(request.ctx, play.round.club_id, play.round.contest_id or 0)
        against_duellist = bool(race.contest.duel and play.rival and play.rival.person)
        return results.details(play.round, race, manager=request.from_manager)._replace(rival_told=against_duellist)

    async def waiting(self, request: Request) -> list[Waiting]:
        duels = await challenges.waiting_for(request.ctx, request.player)
        return [Waiting(duel.contest.closes_at, screens.challenge(duel), _("Play your duel")) for duel in duels]

    def menu_buttons(self) -> list[Button]:
        return [Button(_("Races"), actions.Races())]
