"""The four rows of buttons under a board.

The rows keep their places for the whole hole, so that a button which costs a stroke never replaces a play button.
"""

from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.features.play import actions
from bot.discord_ui.transport.screen import Button, Style
from bot.engine.moves import COLUMN_MOVES, DRAW, HINT, UNDO
from bot.engine.runs import Run
from bot.locales import _, ngettext, pgettext
from bot.model.views import Play

_HAIR_SPACE = "\u200a"
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WIDE = (10, 12)
"""The ranks whose labels take most room."""
_ROOMY = 22
"""The most characters that three run buttons hold on a narrow phone, when their labels use full-width spaces."""


def rows(play: Play) -> list[list[Button]]:
    board, at = play.board, play.revision
    empty = _("Empty") if play.preferences.text_only else "– –"  # as wide as a card, so its neighbours stay put
    columns = [_move(play, str(board.exposed(n) or empty), move) for n, move in enumerate(COLUMN_MOVES)]
    runs = [] if play.preferences.hide_runs else _runs(play)
    controls = [
        _move(play, _("Draw"), DRAW),
        Button(_priced(play, _("Undo"), play.undo_cost), actions.Move(*at, UNDO), enabled=play.can_undo),
        Button(_priced(play, _("Hint"), play.hint_cost), actions.Move(*at, HINT), enabled=not board.over),
        Button(_("Menu"), Menu(play.round.id)),
    ]
    return [columns[:4], [*columns[4:], _beside_columns(play)], runs, controls]


def _priced(play: Play, label: str, cost: int) -> str:
    """Add a button's cost to its label.

    A free button says +0, so that its row keeps one width and a phone wraps it at every press or at none.
    """
    return f"{label} +{cost}" if cost or not play.preferences.text_only else label


def _move(play: Play, label: str, move: str) -> Button:
    legal = play.board.moves
    leading = legal == DRAW if move == DRAW else move in legal
    style: Style = "primary" if leading else "secondary"
    if play.hint:
        style = "success" if move == play.hint.advice.move else "secondary"
    return Button(label, actions.Move(*play.revision, move), style, move in legal)


def _beside_columns(play: Play) -> Button:
    if play.board.over and play.preferences.hide_runs:
        return _onward(play)
    if play.round.shared:
        return Button(_("Refresh"), actions.Refresh(play.round.id))
    if play.hint and play.hint.advice.rewind:
        return Button(_priced(play, _("Rewind"), play.hint.rewind_cost), actions.Rewind(*play.revision), "danger")
    label = _("Type moves")
    if not play.preferences.text_only and any(cards and cards[-1].rank in _WIDE for cards in play.board.columns[4:]):
        label = label.replace(" ", _HAIR_SPACE)
    return Button(label, actions.OpenForm(*play.revision), enabled=not play.board.over)


def _onward(play: Play) -> Button:
    label = _("Finish") if play.round.hole == play.round.length else _("Next hole")
    return Button(label, actions.Advance(*play.revision), "success")


def _runs(play: Play) -> list[Button]:
    if play.board.over:
        return [_onward(play)]
    if not play.offers:
        return [Button(_("Run: draw until a card fits"), actions.Run(*play.revision, DRAW), "primary")]
    labels = [_run_label(play, run) for run in play.offers]
    if len(labels) > 2 and not play.preferences.text_only and len("".join(labels)) > _ROOMY:
        labels = [label.replace(" ", _HAIR_SPACE) for label in labels]
    return [
        Button(label, actions.Run(*play.revision, run.moves[0]), _run_style(play, run))
        for label, run in zip(labels, play.offers, strict=True)
    ]


def _run_style(play: Play, run: Run) -> Style:
    """The colour of a run's button.

    A hint covers one move, and a longer run may pass a point where a hint would draw.
    """
    return "secondary" if play.hint and run.moves != play.hint.advice.move else "primary"


def _run_label(play: Play, run: Run) -> str:
    """The label of a run's button. It is shorter when more buttons share the row, so that the row fits a phone."""
    card, count = run.first, len(run.moves)
    if play.preferences.text_only and run.draws:
        return ngettext("Run {card}, {n} card, then draw", "Run {card}, {n} cards, then draw", count, card=card)
    if play.preferences.text_only:
        return ngettext("Run {card}, {n} card", "Run {card}, {n} cards", count, card=card)
    start = f"{pgettext('a button; three share a row', 'Run')} {card}"
    if len(play.offers) > 2:
        return f"{start}{str(count).translate(_RAISED)}{'›' if run.draws else ''}"
    if not run.draws:
        return f"{start} ×{count}"
    if len(play.offers) > 1:
        return f"{start} ×{count} ›"
    return f"{start} ×{count} › {pgettext('what follows a run', 'draw')}"
