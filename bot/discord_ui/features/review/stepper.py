"""Stepping through a line one move at a time with the coach's values, or watching it as a GIF."""

from dataclasses import replace

from bot.coach.analysis import MISTAKE
from bot.coach.sight import best_move, loss
from bot.discord_ui.features.review import actions, footer
from bot.discord_ui.features.review.line_menu import other_lines
from bot.discord_ui.rounds import animation, scenes
from bot.discord_ui.shared import words
from bot.discord_ui.shared.coach_words import change, move_name
from bot.discord_ui.shared.words import strokes
from bot.discord_ui.transport.screen import Button, Picture, Screen
from bot.discord_ui.transport.text import dotted, lines, plain
from bot.locales import _
from bot.model.coaching import Whose
from bot.services.coaching.reviews import ChosenLine, Watched
from bot.services.coaching.verdicts import Step


def step(shown: Step, asked: actions.Step) -> Screen:
    """One move of a line. Text of varying height goes below `Next`, so that the button stays under the thumb."""
    chosen, ply = shown.chosen, shown.ply
    final, own = chosen.final, chosen.other is None and chosen.subject.whose is Whose.OWN
    best = chosen.subject.whose is Whose.BEST  # the best line was found with the stock in view, so it makes no mistakes
    progress = _("Move {number} of {count}", number=ply + 1, count=shown.last) if shown.move else _("The end")
    moving = [
        Button(_("Back"), replace(asked, ply=max(shown.first, ply - 1)), enabled=ply > shown.first),
        Button(_("Next"), replace(asked, ply=min(shown.last, ply + 1)), "primary", enabled=ply < shown.last),
        Button(_("Next gamble") if best else _("Next mistake"), replace(asked, ply=shown.next_mistake))
        if shown.next_mistake is not None
        else Button(_("To the end"), replace(asked, ply=shown.last), enabled=ply < shown.last),
    ]
    gif = Button(_("GIF"), actions.Watch(asked.round_id, asked.hole, asked.whose_id, asked.page, asked.coach))
    parts = (
        lines(f"**{dotted(_name(chosen), progress)}**", _verdict(shown)),
        _picture(shown),
        moving,
        lines(_values(shown), footer.held_back(final)),
        other_lines(final, replace(asked, ply=0), chosen.subject),
        [gif, *(footer.retry_from(final, ply) if own else ())],
        [footer.to_review(final)],
    )
    return Screen(parts, final.preferences)


def watching(watched: Watched, asked: actions.Watch, gif: bytes) -> Screen:
    chosen, line = watched
    stepping = actions.Step(asked.round_id, asked.hole, asked.whose_id, asked.page, asked.coach)
    end = line.boards[-1]
    outcome = words.score(end.score) if end.over else _("unfinished")
    parts = (
        f"### {dotted(_name(chosen), outcome)}",
        animation.picture(line, gif),
        other_lines(chosen.final, asked, chosen.subject),
        footer.held_back(chosen.final),
        [Button(_("Step through"), stepping, "primary"), footer.to_review(chosen.final)],
    )
    return Screen(parts, chosen.final.preferences)


def _name(chosen: ChosenLine) -> str:
    match chosen.subject.whose:
        case Whose.OWN if chosen.final.round.shared:
            return _("The team's line")
        case Whose.OWN:
            return _("{name}'s line", name=plain(chosen.other.name)) if chosen.other else _("Your line")
        case Whose.COACH:
            return _("The coach's line")
        case Whose.BEST:
            return _("The best line")


def _verdict(shown: Step) -> str:
    if not shown.move:
        return words.score(shown.board.score, leading=True) if shown.board.over else _("It stops here, unfinished.")
    if len(shown.board.moves) == 1:
        told = _("the only move")
    elif shown.loss is None:
        told = _("made with help, not judged")
    elif shown.loss < MISTAKE:
        told = _("costs {strokes} cards", strokes=strokes(shown.loss)) if round(shown.loss, 1) else _("costs nothing")
    elif shown.chosen.subject.whose is Whose.BEST:
        told = _("a gamble that paid off")
    else:
        told = _("a mistake that costs {strokes} cards", strokes=strokes(shown.loss))
    return dotted(move_name(shown.board, shown.move), told)


def _values(shown: Step) -> str:
    if not shown.values:
        return ""
    ranked = sorted(shown.values, key=shown.values.__getitem__)
    return lines(_("Likely score after each move:"), *(_row(shown, move) for move in ranked))


def _row(shown: Step, move: str) -> str:
    """One move's row of figures. The parts are rounded first, so that two rows differ by exactly the loss shown."""
    lost = round(loss(shown.values, move), 1)
    figure = strokes(round(shown.expected, 1) + lost)
    return dotted(f"`{figure:>5}` {move_name(shown.board, move)}", change(lost) if lost else "")


def _picture(shown: Step) -> Picture:
    board, mistake = shown.board, (shown.loss or 0) >= MISTAKE
    if board.over:
        return scenes.picture(scenes.playable_scene(board), board)
    marks = [scenes.mark(move, _("PLAYED"), good=not mistake) for move in shown.move]
    if shown.values and shown.loss and round(shown.loss, 1) > 0:
        marks = [scenes.mark(shown.move, _("PLAYED"), good=False), scenes.mark(best_move(shown.values), _("BETTER"))]
    scene = scenes.static_scene(board, (_("Likely score"), strokes(shown.expected)), *marks)
    return scenes.picture(scene, board)
