"""How each opponent plays. A style is shown only a `Sight`, so none can know the order of the stock."""

from collections.abc import Callable
from functools import partial
from random import Random

from bot.coach.lines import Study
from bot.coach.sight import Sight
from bot.engine.cards import ACE, KING
from bot.engine.deal import STOCK, Deal
from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.engine.position import Position
from bot.engine.rules import Rules
from bot.model.tour import Animal

SLOW = frozenset({Animal.HERON, Animal.OWL})
"""The opponents whose lines take too long to work out during a press. The others take a few milliseconds."""
_OVERLOOKS = 0.12
_LATE_STOCK = 10
"""The heron plays as the coach does once the stock has this few cards."""

Style = Callable[[Sight, Random], str]
"""Returns the moves to play before the next draw."""
Columns = tuple[tuple[int, ...], ...]


def line_of(animal: Animal, cards: str, rules: Rules) -> str:
    """Return an opponent's moves on a deal. Its choices are seeded by the columns, so it always plays a deal alike."""
    position = Position.opening(Deal.from_code(cards), rules)
    style, rng = _style(animal, position), Random(str(Sight.of(position).columns))
    runs = []
    while True:
        runs.append(style(Sight.of(position), rng))
        position = position.after(runs[-1])
        if position.cleared or not position.stock_left:
            return DRAW.join(runs)
        position = position.play(DRAW)


def lines_of(animal: Animal, deals: dict[int, str], rules: Rules) -> dict[int, str]:
    """Return an opponent's line for each of these holes, so that a match takes one turn in the worker's queue."""
    return {number: line_of(animal, cards, rules) for number, cards in deals.items()}


def _style(animal: Animal, opening: Position) -> Style:
    match animal:
        case Animal.RABBIT:
            return partial(_card_by_card, lambda _sight, _at: 0, overlooks=_OVERLOOKS)
        case Animal.MOLE:
            return partial(_card_by_card, lambda sight, at: -len(sight.columns[at]))
        case Animal.DUCK:
            return partial(_card_by_card, lambda _sight, at: -at)
        case Animal.HEDGEHOG:
            return partial(_card_by_card, lambda sight, at: sight.columns[at][-1] in (ACE, KING))
        case Animal.FROG:
            return partial(_card_by_card, lambda sight, at: bool(_fitting(sight.after(COLUMN_MOVES[at]))))
        case Animal.FOX:
            return partial(_longest_run, lambda _left: 0)
        case Animal.SQUIRREL:
            return partial(_longest_run, _unevenness)
        case Animal.HERON:
            return partial(_coached, Study(opening), _LATE_STOCK)
        case Animal.OWL:
            return partial(_coached, Study(opening), STOCK)


def _fitting(sight: Sight) -> list[int]:
    return [COLUMN_MOVES.index(move) for move in sight.moves.removesuffix(DRAW)]


def _unevenness(columns: Columns) -> int:
    return sum(len(column) ** 2 for column in columns)


def _card_by_card(liking: Callable[[Sight, int], int], sight: Sight, rng: Random, overlooks: float = 0) -> str:
    """Play from the best-liked column until nothing fits, or until a chance is overlooked."""
    run = ""
    while (fitting := _fitting(sight)) and not (sight.stock and rng.random() < overlooks):
        _liked, _tie, column = max((liking(sight, at), rng.random(), at) for at in fitting)
        run += COLUMN_MOVES[column]
        sight = sight.after(run[-1])
    return run


def _longest_run(cost: Callable[[Columns], int], sight: Sight, rng: Random) -> str:
    """Among the longest runs, play the one that leaves the columns with the least `cost`."""
    runs, unexplored = {sight: ""}, [sight]
    while unexplored:
        before = unexplored.pop()
        for move in before.moves.removesuffix(DRAW):
            if (after := before.after(move)) not in runs:
                runs[after] = runs[before] + move
                unexplored.append(after)
    return runs[min(runs, key=lambda stop: (-len(runs[stop]), cost(stop.columns), rng.random()))]


def _coached(coach: Study, from_stock: int, sight: Sight, rng: Random) -> str:
    """Play as the squirrel does until the stock is down to `from_stock` cards, and then as the coach."""
    return coach.run(sight) if len(sight.stock) <= from_stock else _longest_run(_unevenness, sight, rng)
