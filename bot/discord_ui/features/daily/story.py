"""The story of a daily that has closed, with the position where its field split."""

from bot.discord_ui.features.daily import actions, field
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.rounds import scenes
from bot.discord_ui.shared import words
from bot.discord_ui.shared.words import named
from bot.discord_ui.transport.screen import Button, Part, Screen
from bot.discord_ui.transport.text import dotted, lines
from bot.engine.moves import DRAW
from bot.engine.split import Side
from bot.locales import _, day_name, ngettext, tenths
from bot.model.members import Preferences
from bot.model.views import Board
from bot.services.contests.daily.story import FieldSplit, Story
from renderer.paint import signed

_FEATS_TOLD = 3
"""One fewer is told when the field split, which takes three lines."""


def screen(story: Story, member_id: int, preferences: Preferences) -> Screen:
    text = lines(
        f"## {dotted(_('Daily'), day_name(story.day, year=False))}",
        _outcome(story),
        *_feats(story)[: _FEATS_TOLD - bool(story.split)],
        words.who_voided(story.voids),
    )
    shown = (
        _field_split(story.split)
        if story.split
        else [field.picture(story.field, public=False, if_empty=_("No results"))]
    )
    if any(row.entry.member_id == member_id for row in story.table):
        onward = Button(_("My review"), actions.ReviewDay(str(story.day)), "primary")
    else:
        onward = Button(_("Practise it"), actions.Practise(str(story.day)), "primary")
    return Screen([text, *shown, [onward, Button(_("Tables"), Leaderboard(day=str(story.day)))]], preferences)


def _outcome(story: Story) -> str:
    if not story.finished:
        return "" if story.unlisted or not story.table else _("Nobody played it to the end.")
    size = len(story.table)
    cleared = ngettext("{n} of {field} cleared it.", "{n} of {field} cleared it.", story.cleared, field=size)
    nobody = "" if story.unlisted else _("Nobody cleared it.")
    return f"🥇 {field.who_is_first(story.field, final=True)} {cleared if story.cleared else nobody}".rstrip()


def _feats(story: Story) -> list[str]:
    """What members did that is worth telling, the rarest first."""
    feats = [
        "🔥 " + ngettext("A streak of {n} day: {names}!", "A streak of {n} days: {names}!", days, names=named(names))
        for days, names in sorted(story.milestones.items(), reverse=True)
    ]
    if story.week:
        feats.append("🏆 " + _("Best of the week: {names}", names=named(story.week)))
    if story.best_played:
        feats.append("🏅 " + _("Best played, luck aside: {names}", names=named(list(story.best_played))))
    if story.longest_run:
        feats.append(_("Longest run: {count}, by {names}", count=story.longest_run, names=named(story.runners)))
    return feats


def _mean(side: Side) -> str:
    mean = round(side.score, 1)
    return signed(int(mean)) if mean == int(mean) else tenths(mean).replace("-", "−")


def _side(board: Board, side: Side) -> str:
    score, count = f"**{_mean(side)}**", side.players
    if side.move == DRAW:
        return ngettext("{n} drew, and scored {score}.", "{n} drew, and averaged {score}.", count, score=score)
    return ngettext(
        "{n} played the {card}, and scored {score}.",
        "{n} played the {card}, and averaged {score}.",
        count,
        card=board.exposed(int(side.move) - 1),
        score=score,
    )


def _field_split(split: FieldSplit) -> list[Part]:
    board, better, worse = split.board, split.better, split.worse
    marks = scenes.mark(better.move, _mean(better)), scenes.mark(worse.move, _mean(worse), good=False)
    scene = scenes.static_scene(board, (_("The field split at"), _("Move {number}", number=split.number)), *marks)
    text = lines(f"**{_('Where the field split')}**", _side(board, better), _side(board, worse))
    return [text, scenes.picture(scene, board)]
