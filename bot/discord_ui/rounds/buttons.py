"""The rows of buttons under a board.

The rows keep their places for the whole hole, so that a button which costs a stroke never replaces a play button.
"""

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.play import actions
from bot.discord_ui.transport.screen import Button, Style
from bot.engine.moves import COLUMN_MOVES, DRAW, HINT, UNDO
from bot.engine.runs import Run
from bot.locales import _, ngettext, pgettext
from bot.model.members import Preferences
from bot.model.views import Board, Play

_COUNTED_RUNS = 2
"""The most run buttons that fit a phone's row with their counts."""


def rows(play: Play) -> list[list[Button]]:
    board, at = play.board, play.revision
    columns = [_move(play, column_label(board, n, play.preferences), move) for n, move in enumerate(COLUMN_MOVES)]
    runs = [] if play.preferences.hide_runs else _runs(play)
    undo = Button(priced(_("Undo"), play.undo_cost), actions.Move(*at, UNDO), enabled=play.can_undo)
    controls = [_move(play, _("Draw"), DRAW), undo, _hint_or_what_follows(play)]
    return [columns[:4], [*columns[4:], _beside_columns(play)], runs, controls, _typing(play)]


def column_label(board: Board, column: int, preferences: Preferences) -> str:
    empty = _("Empty") if preferences.text_only else "– –"  # as wide as a card, so its neighbours stay put
    return str(board.exposed(column) or empty)


def priced(label: str, cost: int) -> str:
    return f"{label} +{cost}" if cost else label


def _move(play: Play, label: str, move: str) -> Button:
    legal = play.board.moves
    leading = legal == DRAW if move == DRAW else move in legal
    style: Style = "primary" if leading else "secondary"
    if play.hint:
        style = "success" if move == play.hint.advice.move else "secondary"
    return Button(label, actions.Move(*play.revision, move), style, move in legal)


def _beside_columns(play: Play) -> Button:
    """The last row has no room for a fourth button in every language, so this one stands beside the cards."""
    if play.round.shared:
        return Button(_("Refresh"), actions.Refresh(play.round.id))
    return Button(_("Menu"), Menu(play.round.id))


def _hint_or_what_follows(play: Play) -> Button:
    """`Hint` gives up its place when it has no use: to the rewind that it offers, or to the way on from a hole."""
    if play.board.over and play.preferences.hide_runs:
        return _onward(play)
    if play.hint and play.hint.advice.rewind:
        return Button(_("Rewind"), actions.AskToRewind(*play.revision))
    return Button(priced(_("Hint"), play.hint_cost), actions.Move(*play.revision, HINT), enabled=not play.board.over)


def _typing(play: Play) -> list[Button]:
    """Text only always has this button, because typing is far quicker than finding cards with a screen reader."""
    if not (play.preferences.type_moves or play.preferences.text_only):
        return []
    return [Button(_("Type moves"), actions.OpenForm(*play.revision), enabled=not play.board.over)]


def _onward(play: Play) -> Button:
    label = _("Finish") if play.round.hole == play.round.length else _("Next hole")
    return Button(label, actions.Advance(*play.revision), "success")


def _runs(play: Play) -> list[Button]:
    if play.board.over:
        return [_onward(play)]
    if not play.offers:
        return [Button(_("Draw until a card fits"), actions.Run(*play.revision, DRAW), "primary")]
    return [
        Button(
            run_label(run, len(play.offers), play.preferences),
            actions.Run(*play.revision, run.moves[0]),
            _run_style(play, run),
        )
        for run in play.offers
    ]


def _run_style(play: Play, run: Run) -> Style:
    """The colour of a run's button.

    A hint covers one move, and a longer run may pass a point where a hint would draw.
    """
    return "secondary" if play.hint and run.moves != play.hint.advice.move else "primary"


def run_label(run: Run, in_row: int, preferences: Preferences) -> str:
    """The label of a run's button. It is shorter when more buttons share the row, so that the row fits a phone."""
    card, count = run.first, len(run.moves)
    if preferences.text_only and run.draws:
        return ngettext("Run {card}, {n} card, then draw", "Run {card}, {n} cards, then draw", count, card=card)
    if preferences.text_only:
        return ngettext("Run {card}, {n} card", "Run {card}, {n} cards", count, card=card)
    label = f"{pgettext('a button; three share a row', 'Run')} {card}"
    if count > 1 and in_row <= _COUNTED_RUNS:
        label = f"{label} ×{count}"
    return _("{run}, then draw", run=label) if run.draws and in_row == 1 else label
