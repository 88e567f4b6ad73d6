"""The demo's simulated members, who join any tournament and play their rounds in it through the services."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bot.model.members import Player
from bot.model.refusals import Refusal
from bot.model.tournaments import Phase
from bot.services import simulation
from bot.services.contests.tournaments import entering, hosting, viewing
from bot.services.contests.tournaments.bracket import Bracket
from bot.services.context import Context

_HOLE_SECONDS, _EXTRA_SECONDS = 20, 6
"""The seconds that the quickest member takes for a hole, and the seconds by which each next one is slower."""


class Entrants:
    def __init__(self, ctx: Context, players: Sequence[Player], rng: Random) -> None:
        self._ctx, self._players, self._rng = ctx, players, rng
        self._joined: set[tuple[int, int]] = set()
        """The (tournament id, member id) of each join so far, so that a member whom the visitor removes does not
        rejoin.
        """

    async def turn(self) -> None:
        """In each open tournament, let one simulated member join, start a round or play a hole."""
        for bracket in await viewing.listed(self._ctx, self._players[0].club_id, 0, hosting.LIMITS.for_club):
            with suppress(Refusal):  # the visitor got there first
                await (self._join(bracket) if bracket.tournament.phase is Phase.SIGN_UP else self._play(bracket))

    async def _join(self, bracket: Bracket) -> None:
        tournament_id = bracket.tournament.id
        if player := next((p for p in self._players if (tournament_id, p.id) not in self._joined), None):
            self._joined.add((tournament_id, player.id))
            await entering.join(self._ctx, player, tournament_id)

    async def _play(self, bracket: Bracket) -> None:
        stage, tournament = bracket.open_stage, bracket.tournament
        awaited = {seat.entrant.member_id: seat.round for seat in bracket.awaited(stage)} if stage else {}
        for nth, player in enumerate(self._players):
            if player.id not in awaited:
                continue
            round_ = awaited[player.id]
            if round_ is None:
                await entering.tee_off(self._ctx, player, tournament.id)
                return
            if self._ctx.clock() >= round_.started_at + round_.hole * (_HOLE_SECONDS + nth * _EXTRA_SECONDS):
                game = await entering.tee_off(self._ctx, player, tournament.id)
                await simulation.play_hole(self._ctx, player, game, self._rng)
                return
