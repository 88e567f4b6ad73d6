"""Turning a board into the scene that the renderer draws, and into a description in words."""

from dataclasses import replace
from functools import lru_cache, partial

from bot.discord_ui.rounds import plain, rivals
from bot.discord_ui.shared import words
from bot.discord_ui.transport.screen import Picture
from bot.discord_ui.transport.text import dotted, lines
from bot.engine.cards import ACE, Card, rank_label
from bot.engine.moves import DRAW
from bot.locales import _, pgettext
from bot.locales.cards import card_name, rank_name
from bot.model.views import Board, Play
from renderer.board import board_png
from renderer.scene import STOCK, BoardScene, BoardWords, Mark

LONG_RUN = 8
"""The fewest cards in a run that the board celebrates. The par player has such a run in about every other hole."""
_drawn = lru_cache(maxsize=192)(board_png)
"""Boards are cached, because members on one deal meet the same positions, and a result shows its last board again."""


def picture(scene: BoardScene, board: Board) -> Picture:
    told = dotted(*scene.caption if scene.over else (), scene.long_run, scene.ribbon)
    passed = ", ".join(card_name(Card(*face)) for face in scene.passed)
    draw, as_text = partial(_drawn, scene), partial(plain.board, scene)
    described = lines(describe(board), passed and _("Drawn and passed: {cards}.", cards=passed), told)
    if scene.fairway is None:
        return Picture(draw, described, plain=as_text)
    as_words, alt = (lines(plain.fairway(scene, as_markdown=each), described) for each in (True, False))
    return Picture(draw, as_words, plain=as_text, alt=alt)


def with_rival(scene: BoardScene, play: Play) -> BoardScene:
    return replace(scene, fairway=rivals.fairway(play.rival, play.round)) if play.rival else scene


def mark(move: str, label: str, *, good: bool = True) -> Mark:
    return Mark(STOCK if move == DRAW else int(move) - 1, label, good)


def static_scene(board: Board, caption: tuple[str, str], *marks: Mark) -> BoardScene:
    """The scene of a position that is only looked at, in which no card is shown as playable."""
    labels = BoardWords(stock=_("STOCK"), waste=_("WASTE"), draw=_("DRAW"), cleared=_("CLEARED!"))
    return BoardScene(board.columns, board.waste, board.stock_left, caption, marks=marks, over=board.over, words=labels)


def playable_scene(board: Board, *marks: Mark, passed: tuple[Card, ...] = (), run: int = 0) -> BoardScene:
    """The scene of a position with its playable cards shown.

    `run` is the length of the run that the last press extended.
    """
    scene = static_scene(board, _caption(board), *marks)
    return replace(
        scene, passed=passed, playable=board.playable, must_draw=board.moves == DRAW, long_run=_long_run(run)
    )


def hint_scene(scene: BoardScene, move: str) -> BoardScene:
    """Change a playable scene to show only the hinted move. If no card fits, its caption already says to draw."""
    marked = replace(scene, marks=(mark(move, _("HINT")),))
    if not scene.playable:
        return marked
    advised = _("Draw") if move == DRAW else _("Column {number}", number=move)
    return replace(marked, caption=(_("Hint"), advised), playable=())


def _long_run(length: int) -> str:
    return _("RUN OF {count}", count=length) if length >= LONG_RUN else ""


def _caption(board: Board) -> tuple[str, str]:
    if board.over:
        return _("Hole over"), _in_cards(board)
    if not board.playable:
        return _("Nothing fits") if board.takes else _("A King stops play"), _("Draw")
    leads = {ACE: pgettext("above an Ace", "Play an"), 8: pgettext("above an 8", "Play an")}
    lead = leads.get(board.takes[0]) or pgettext("above any other rank", "Play a")
    return lead, _either([rank_label(rank) for rank in board.takes])


def _in_cards(board: Board) -> str:
    if not board.cleared:
        return _("{count} left", count=board.cards_left)
    return _("{count} to spare", count=board.stock_left) if board.stock_left else _("Last card!")


def _either(ranks: list[str]) -> str:
    return _("{first} or {second}", first=ranks[0], second=ranks[1]) if len(ranks) > 1 else ranks[0]


def ended(play: Play, *, personal_best: bool) -> BoardScene:
    hole, ranked = play.hole, play.round.ranked
    if not hole.counts:
        caption = _("Not finished"), _in_cards(play.board)
        return replace(static_scene(play.board, caption), over=True)
    figure = hole.net if ranked else hole.score
    scene = static_scene(play.board, (words.golf_term(figure - hole.par) or _("Hole over"), _in_cards(play.board)))
    ribbon = _("PERSONAL BEST") if personal_best else ""
    return replace(scene, over=True, ribbon=ribbon, long_run=_long_run(max(play.runs, default=0)))


def golf_words(to_par: int) -> str:
    return words.golf_term(to_par) or words.against_par(to_par, leading=True)


def describe(board: Board) -> str:
    """Describe a board in words: first what can be done, and then each column from its exposed card down."""
    piles = _("Waste card: {card}. Stock: {count} left.", card=card_name(board.waste), count=board.stock_left)
    if board.cleared:
        return f"{_('All the columns are cleared.')} {piles}"
    return "\n".join((piles, _what_fits(board), *(_column(n, cards) for n, cards in enumerate(board.columns, 1))))


def _what_fits(board: Board) -> str:
    fits = [_("column {number}, {card}", number=at + 1, card=card_name(board.columns[at][-1])) for at in board.playable]
    if fits:
        return _("Playable: {cards}.", cards="; ".join(fits))
    if not board.takes:
        return _("It takes nothing, so no card fits.")
    return _("It takes {ranks}, so no card fits.", ranks=_either([rank_name(rank) for rank in board.takes]))


def _column(number: int, cards: tuple[Card, ...]) -> str:
    if not cards:
        return _("Column {number}: empty.", number=number)
    exposed, *buried = map(card_name, reversed(cards))
    if not buried:
        return _("Column {number}: {card}.", number=number, card=exposed)
    return _("Column {number}: {card}, then {buried}.", number=number, card=exposed, buried=", ".join(buried))
