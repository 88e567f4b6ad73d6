"""The demo's other members, who join any tournament and play their rounds in it through the use cases."""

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

_A_HOLE, _SLOWER = 20, 6
"""Seconds for the quickest of them, and more for each of the others."""


class Entrants:
    def __init__(self, ctx: Context, players: Sequence[Player], rng: Random) -> None:
        self._ctx, self._players, self._rng = ctx, players, rng
        self._asked: set[tuple[int, int]] = set()
        """By tournament and member, so that one whom the visitor takes out does not join again."""

    async def turn(self) -> None:
        """One of them does one thing in each open tournament."""
        for bracket in await viewing.listed(self._ctx, self._players[0].club_id, 0, hosting.LIMITS.for_club):
            with suppress(Refusal):  # the visitor got there first
                await (self._join(bracket) if bracket.tournament.phase is Phase.SIGN_UP else self._play(bracket))

    async def _join(self, bracket: Bracket) -> None:
        tournament_id = bracket.tournament.id
        if player := next((p for p in self._players if (tournament_id, p.id) not in self._asked), None):
            self._asked.add((tournament_id, player.id))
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
            if self._ctx.clock() >= round_.started_at + round_.hole * (_A_HOLE + nth * _SLOWER):
                game = await entering.tee_off(self._ctx, player, tournament.id)
                await simulation.play_hole(self._ctx, player, game, self._rng)
                return
