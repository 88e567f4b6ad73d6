"""The four rows of buttons under a board.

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
    controls = [
        _move(play, _("Draw"), DRAW),
        Button(priced(_("Undo"), play.undo_cost), actions.Move(*at, UNDO), enabled=play.can_undo),
        Button(priced(_("Hint"), play.hint_cost), actions.Move(*at, HINT), enabled=not board.over),
    ]
    menu = [] if play.round.shared else [Button(_("Menu"), Menu(play.round.id))]
    return [columns[:4], [*columns[4:], *_beside_columns(play)], runs, [*controls, *menu]]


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


def _offers_rewind(play: Play) -> bool:
    return bool(play.hint and play.hint.advice.rewind)


def _beside_columns(play: Play) -> list[Button]:
    if play.board.over and play.preferences.hide_runs:
        return [_onward(play)]
    if play.round.shared:
        return [Button(_("Refresh"), actions.Refresh(play.round.id))]
    if _offers_rewind(play):
        return [Button(_("Rewind"), actions.AskToRewind(*play.revision))]
    typing = actions.OpenForm(*play.revision)
    if play.preferences.text_only:  # with a screen reader, typing is far quicker than finding each button
        return [Button(_("Type moves"), typing, enabled=not play.board.over)]
    if play.preferences.type_moves:
        return [
            Button(
                pgettext("a button that opens the form for typing moves", "Type"), typing, enabled=not play.board.over
            )
        ]
    return []


def _onward(play: Play) -> Button:
    label = _("Finish") if play.round.hole == play.round.length else _("Next hole")
    return Button(label, actions.Advance(*play.revision), "success")


def _runs(play: Play) -> list[Button]:
    if play.board.over:
        return [_onward(play)]
    if not play.offers:
        return [Button(_("Draw until a card fits"), actions.Run(*play.revision, DRAW), "primary")]
    offers = play.offers[:_COUNTED_RUNS] if _offers_rewind(play) else play.offers  # `Rewind` replaces a third
    return [
        Button(
            run_label(run, len(offers), play.preferences),
            actions.Run(*play.revision, run.moves[0]),
            _run_style(play, run),
        )
        for run in offers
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
