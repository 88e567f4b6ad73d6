"""The three rule sets, which differ only in what a King and an Ace take."""

from enum import StrEnum

from bot.engine.cards import ACE, KING


class Rules(StrEnum):
    CLASSIC = "classic"
    STANDARD = "standard"
    EASY = "easy"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    def takes(self, rank: int) -> tuple[int, ...]:
        """Return the ranks that can be played onto a waste card of `rank`."""
        return _TAKES[self][rank]


DEFAULT_RULES = Rules.STANDARD


def _table(on_ace: tuple[int, ...], on_king: tuple[int, ...]) -> dict[int, tuple[int, ...]]:
    return {rank: (rank - 1, rank + 1) for rank in range(ACE + 1, KING)} | {ACE: on_ace, KING: on_king}


_TAKES = {
    Rules.CLASSIC: _table(on_ace=(2,), on_king=()),
    Rules.STANDARD: _table(on_ace=(2,), on_king=(12,)),
    Rules.EASY: _table(on_ace=(KING, 2), on_king=(12, ACE)),
}
