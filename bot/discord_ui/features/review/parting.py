"""The page of a review that shows where the member's line and their rival's parted."""

from bot.discord_ui.features.review import footer
from bot.discord_ui.rounds import rivals, scenes
from bot.discord_ui.shared import words
from bot.discord_ui.shared.coach_words import move_name
from bot.discord_ui.transport.screen import Screen
from bot.discord_ui.transport.text import dotted, lines, plain
from bot.locales import _
from bot.services.coaching.reviews import Parting


def screen(parting: Parting) -> Screen:
    final, ply = parting.final, parting.ply
    name = plain(parting.rival.name) if parting.rival else rivals.computer(final.round).name
    own_score, board = final.hole.score, final.line.boards[ply or 0]
    own_move = "" if ply is None else final.line.moves[ply]

    def side(who: str, move: str, score: int, penalties: int) -> str:
        paid = words.penalties(penalties) if penalties else ""
        return words.labelled(who, dotted(move and move_name(board, move), words.score(score), paid))

    both = lines(
        side(_("You"), own_move, own_score, final.hole.penalties),
        side(name, parting.their_move, parting.their_score, parting.their_penalties),
    )
    if ply is None:
        return Screen(
            [lines(f"### {_('Your lines never parted')}", both), [footer.to_review(final)]], final.preferences
        )
    marks = (
        scenes.mark(own_move, _("YOU"), good=own_score <= parting.their_score),
        scenes.mark(parting.their_move, _("RIVAL"), good=parting.their_score <= own_score),
    )
    scene = scenes.static_scene(board, (_("The lines parted at"), _("Move {number}", number=ply + 1)), *marks)
    parts = (
        lines(f"### {_('Where your lines parted')}", both),
        scenes.picture(scene, board),
        [*footer.retry_from(final, ply), footer.to_review(final)],
    )
    return Screen(parts, final.preferences)
