"""What sets the tour apart on the screens that every kind shares."""

from dataclasses import replace

from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.tour import animals, results
from bot.discord_ui.features.tour.actions import PlayNext, Tour
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import coach_waiting, words
from bot.discord_ui.shared.kinds import KindScreens, ResultDetails
from bot.discord_ui.shared.table_views import View
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Beside, Button, Screen
from bot.discord_ui.transport.text import small
from bot.locales import N_, _
from bot.model.members import Person
from bot.model.refusals import Busy, NotOnOffer
from bot.model.rounds import Round
from bot.model.tour import Animal
from bot.model.views import Play, Scorecard
from bot.services.contests.tour import gains, lines, touring
from bot.services.contests.tour.results import view
from bot.services.play import moves
from renderer.people import Badge

_STARS = View(
    "tour",
    N_("Tour stars"),
    touring.STARS,
    {N_("Stars"): lambda stars: stars},
    N_("Earned against the computer, under any rules."),
    button=lambda: Button(_("Play"), PlayNext(), "success"),
)


def _member(request: Request) -> Person:
    return Person(request.player.id, request.player.name, request.player.username)


class TourScreens(KindScreens):
    training_source = N_("From your tour match on {date}.")
    tables = (_STARS,)

    def title(self, round_: Round) -> str:
        return words.labelled(_("Tour"), animals.name(Animal.of(round_)))

    async def giving_up(self, request: Request, play: Play) -> str:
        return _("You will lose this match. A rematch has new deals.")

    def computer(self, round_: Round) -> Badge:
        return animals.badge(Animal.of(round_))

    async def board_note(self, request: Request, play: Play) -> str:
        return small(results.standing(await view(request.ctx, play.round)))

    async def own_result(self, request: Request, scorecard: Scorecard) -> Screen | None:
        """Until the opponent has finished, say so, and show the result when it comes."""
        ctx, round_ = request.ctx, scorecard.round
        if (await view(ctx, round_)).decided:
            return None
        title = _("{name} is finishing the match", name=animals.name(Animal.of(round_)))

        async def once_finished() -> Screen:
            try:
                await lines.work_out(ctx, round_.id)
            except Busy:
                later = _("Press `Refresh` in a minute.")
                return Screen([f"### {title}\n{later}", [Button(_("Refresh"), Open(round_.id))]])
            return await present(request, await moves.view(ctx, request.player, round_.id))

        return replace(coach_waiting.waiting(title, Open(round_.id)), deferred_reply=once_finished)

    async def result_details(self, request: Request, play: Play) -> ResultDetails:
        match = await view(request.ctx, play.round)
        progress = await touring.progress(request.ctx, request.player, play.round.rules)
        has_gain = not match.stars.won and await gains.greatest(request.ctx, play.round) is not None
        return results.details(match, _member(request), progress, has_gain=has_gain)

    async def post(self, request: Request, play: Play) -> Screen:
        match = await view(request.ctx, play.round)
        if not match.stars.won or play.round.void:
            raise NotOnOffer
        return results.shared(match, _member(request))

    def menu_buttons(self) -> list[Button]:
        return [Button(_("Tour"), Tour())]

    async def suggestion(self, request: Request) -> Beside | None:
        if (animal := (await touring.progress(request.ctx, request.player)).next) is None:
            return None
        told = _("Can you beat {name}?", name=animals.in_full(animal))
        return Beside(told, Button(_("Play the tour"), Tour(), "success"))

    async def stars(self, request: Request, member_id: int) -> int:
        return await touring.stars(request.ctx, request.player, member_id)
