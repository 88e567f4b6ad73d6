"""A hole in play, its end, and the form for typing moves."""

from dataclasses import replace

from bot.discord_ui.features.play import actions
from bot.discord_ui.rounds import buttons, heading, scenes, status
from bot.discord_ui.rounds.guidance import guidance, hint_sentences, lost_hole_warning
from bot.discord_ui.transport.layout import MAX_TYPED
from bot.discord_ui.transport.screen import Button, Form, Picture, Screen
from bot.discord_ui.transport.text import lines, plain, small, spoken
from bot.engine.cards import rank_label
from bot.locales import _, ngettext
from bot.locales.cards import rank_name, reason
from bot.model.standings import PersonalBest
from bot.model.views import Hint, Play
from bot.services.play.moves import TypedOutcome
from renderer.scene import PASSED_SHOWN


def end_picture(play: Play, bests: list[PersonalBest]) -> Picture:
    beaten = any(best.beaten is not None for best in bests)
    return scenes.picture(scenes.with_rival(scenes.ended(play, personal_best=beaten), play), play.board)


def _stock_ranks(play: Play) -> str:
    ranks = [rank_name(rank) if play.preferences.text_only else rank_label(rank) for rank in play.stock_ranks]
    return _("Stock: {ranks}", ranks=" ".join(ranks)) if ranks else _("The stock is empty.")


def _picture(play: Play) -> Picture:
    board = play.board
    passed = play.passed if play.preferences.text_only else play.passed[-PASSED_SHOWN:]  # alt text has a limit
    scene = scenes.with_rival(scenes.playable_scene(board, passed=passed, run=len(play.last_run)), play)
    if not play.hint:
        return scenes.picture(scene, board)
    picture = scenes.picture(scenes.hint_scene(scene, play.hint.advice.move), board)
    if play.preferences.text_only:
        return picture  # the picture's description follows the hint's own line
    told = " ".join(hint_sentences(board, play.hint.advice.move, in_full=True))
    return replace(picture, alt=lines(spoken(told.rstrip()), picture.alt or picture.words))


def in_play(play: Play, owner: str, note: str, footnote: str, *, keeps_streak: bool = False) -> Screen:
    """The board of a hole in play.

    Its text is one line in full size and two small ones at every press. If a hint says that the hole is lost, that is
    the headline, and the heading makes room for it.
    """
    if warning := lost_hole_warning(play.hint):
        top = f"**{warning}**", small(status.in_play(play))
    else:
        top = small(heading.of_board(play, owner, keeps_streak=keeps_streak)), status.in_play(play)
    text = lines(*top, small(guidance(play)), small(_stock_ranks(play)) if play.preferences.show_stock else "", note)
    return Screen([text, _picture(play), *buttons.rows(play), small(footnote)], play.preferences)


def at_end(play: Play, owner: str, bests: list[PersonalBest], note: str, footnote: str) -> Screen:
    """The end of a hole has as many lines as the hole in play had, so that its buttons stay where they were."""
    text = lines(
        small(heading.of_board(play, owner)),
        status.at_end(play),
        small(_stock_ranks(play)) if play.preferences.show_stock else "",
        note,
    )
    return Screen([text, end_picture(play, bests), *buttons.rows(play), small(footnote)], play.preferences)


def rewind_question(play: Play, hint: Hint) -> Screen:
    question = ngettext("Rewind {n} move?", "Rewind {n} moves?", hint.advice.rewind)
    price = ngettext("It costs {n} penalty.", "It costs {n} penalties.", hint.rewind_cost)
    text = lines(
        f"### {question}",
        _("You go back to where the hole could still be cleared."),
        price if hint.rewind_cost else _("It is free."),
    )
    keep = Button(_("Keep playing"), actions.Refresh(play.round.id))
    rewind = Button(buttons.priced(_("Rewind"), hint.rewind_cost), actions.Rewind(*play.revision), "primary")
    return Screen([text, [rewind, keep]], play.preferences)


def still_public(play: Play) -> Screen:
    again = Button(_("Post the board again"), actions.Open(play.round.id, post=True))
    return Screen([_("That round goes on at its public board in the chat. Play on there."), [again]], play.preferences)


def form(play: Play) -> Form:
    """The form for typing moves. It repeats the position, because a form covers the board on a phone."""
    board = play.board
    columns = [f"`{n}` {' '.join(map(str, reversed(column))) or '–'}" for n, column in enumerate(board.columns, 1)]
    piles = _("Waste **{card}** · Stock {count} · exposed card first:", card=board.waste, count=board.stock_left)
    prices = _("A hint or an undone draw costs +1.")
    suits = _("Suits: s ♠, h ♥, d ♦, c ♣.")
    if play.preferences.text_only:
        suits = _("Suits are typed as s for spades, h for hearts, d for diamonds and c for clubs.")
    return Form(
        _("Type moves"),
        actions.Typed(*play.revision),
        lines(
            scenes.describe(board) if play.preferences.text_only else lines(piles, *columns), small(f"{suits} {prices}")
        ),
        _("Your moves, in order"),
        _("Columns 1–7 or cards (7s, 10h). d: draw. f: draw until a card fits. u: undo. h: hint."),
        "3 5 5 f",
    )


def typing_note(outcome: TypedOutcome, typed: str) -> str:
    """Explain any typed moves that were not played."""
    if outcome.stale:
        return "⚠️ " + _(
            "The board had moved on, so nothing was played. You typed: {text}", text=plain(typed, MAX_TYPED)
        )
    if outcome.halt is None:
        nothing = _("There was no move in that. Type columns (1–7), cards (7s, 10h), d, f, u or h.")
        return "" if outcome.played else f"⚠️ {nothing}"
    return "⚠️ " + ngettext(
        "Stopped at **{text}**, after {n} move: {reason}.",
        "Stopped at **{text}**, after {n} moves: {reason}.",
        outcome.played,
        text=plain(outcome.halt.text),
        reason=reason(outcome.halt.objection),
    )
