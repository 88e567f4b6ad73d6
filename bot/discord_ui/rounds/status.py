"""How a hole stands, in cards: while it is in play, and at its end. Each line fits one line of a phone."""

from bot.discord_ui.rounds import rivals, verdicts
from bot.discord_ui.shared import handicap, words
from bot.discord_ui.transport.text import dotted, lines, small
from bot.locales import _, ngettext
from bot.model.views import Play
from renderer.paint import signed


def in_play(play: Play) -> str:
    """The cards left or, with a rival, who is ahead. The picture then has the cards left, and the rival's name."""
    left, penalties = play.board.cards_left, _penalties(play)
    if play.rival is None or play.rival.cards_left is None:
        return dotted(words.cards_left(left), penalties)
    lead = play.rival.cards_left - left
    return (
        dotted(rivals.standing_in_brief(lead), penalties)
        if penalties
        else rivals.standing(play.rival, play.round, lead)
    )


def at_end(play: Play) -> str:
    """The end of a hole, in one line of text and one of small print."""
    hole, round_, penalties = play.hole, play.round, _penalties(play)
    if round_.length > 1:
        total = (
            handicap.after(round_, hole.number) if round_.handicap else _("Total {total}", total=signed(round_.total))
        )
        details = dotted(f"**{total}**", penalties)
    else:
        term = words.golf_term((hole.net if round_.ranked else hole.score) - hole.par)
        details = dotted(term, penalties or _("Longest run: {count}", count=max(play.runs, default=0)))
    return lines(_outcome(play), small(details))


def _outcome(play: Play) -> str:
    board = play.board
    if not board.cleared:
        return f"⛳ **{words.cards_left(board.cards_left)}**"
    return f"🎉 **{verdicts.cleared_with(board.stock_left)}**"


def _penalties(play: Play) -> str:
    """The hole's penalties, and the whole round's where they differ. Empty if there are none."""
    here = play.hole.penalties
    overall = play.round.penalties + (0 if play.hole.counts else here)
    if overall == here:
        return words.penalties(here) if here else ""
    if not here:
        return ngettext("{n} penalty overall", "{n} penalties overall", overall)
    return ngettext("{n} penalty, {overall} overall", "{n} penalties, {overall} overall", here, overall=overall)
