"""The demo's simulated members, who take a turn on a shared board after each of the visitor's."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from bot.engine.par import par_line
from bot.model.members import Player
from bot.model.refusals import Refusal
from bot.services.context import Context
from bot.services.play import moves, stored
from bot.services.together import boards, credit


async def take_a_turn(ctx: Context, players: Sequence[Player], rng: Random) -> None:
    player = rng.choice(players)
    play = await boards.in_play(ctx, player)
    if play is None or play.board.over:
        return
    last = await credit.last_press(ctx, play)
    if last and last.name not in [friend.name for friend in players]:
        position = (await stored.load(ctx, player, play.round.id)).hole.position
        with suppress(Refusal):  # the visitor got there first
            await moves.run(ctx, player, play.revision, par_line(position, rng)[:1])
