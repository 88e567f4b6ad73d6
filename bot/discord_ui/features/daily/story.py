"""The summary of yesterday's daily that the next day's card shows."""

from bot.discord_ui.features.daily import actions
from bot.discord_ui.rounds import scenes
from bot.discord_ui.shared import words
from bot.discord_ui.shared.words import named
from bot.discord_ui.transport.screen import Button, Part
from bot.discord_ui.transport.text import dotted, lines, plain, small
from bot.engine.moves import DRAW
from bot.engine.split import Side
from bot.locales import _, day_name, ngettext, tenths
from bot.model.views import Board
from bot.services.contests.daily.cards import DayCard
from bot.services.contests.daily.story import BestPlayed, FieldSplit, Story
from renderer.paint import signed

_LEADERS = 3


def _winners(story: Story) -> str:
    winners = [row.entry.name for row in story.table if row.place == 1]
    net, field = signed(story.table[0].entry.figures.net), len(story.table)
    if field == 1 and not story.unlisted:
        return _("{name} had the course alone, with net {net}.", name=named(winners), net=net)
    if len(winners) == 1:
        return _("{name} won with net {net}.", name=named(winners), net=net)
    if len(winners) == field:
        return _("A dead heat on net {net}: {names}.", names=named(winners), net=net)
    return _("A tie for first on net {net}: {names}.", names=named(winners), net=net)


def _feats(story: Story) -> str:
    field, run = len(story.table), story.longest_run
    cleared = ngettext("{n} of {field} cleared it.", "{n} of {field} cleared it.", story.cleared, field=field)
    longest = ngettext(
        "Longest run: {n} card, by {names}.", "Longest run: {n} cards, by {names}.", run, names=named(story.runners)
    )
    nobody = "" if story.unlisted else _("Nobody cleared it.")
    return lines(cleared if story.cleared else nobody, longest if run else "")


def _best_played(best: BestPlayed | None) -> str:
    if best is None:
        return ""
    figures = {"names": named(best.names), "strokes": tenths(best.strokes)}
    if len(best.names) > 1:
        told = _("Best played: {names}, each with {strokes} strokes lost.", **figures)
    else:
        told = _("Best played: {names}, with {strokes} strokes lost.", **figures)
    if best.penalised:
        return lines(f"🏅 {told}", small(_("That is what poor moves and penalties cost, luck aside.")))
    return lines(f"🏅 {told}", small(_("That is what poor moves cost, luck aside.")))


def _milestones(story: Story) -> list[str]:
    return [
        "🎉 " + ngettext("A streak of {n} day: {names}!", "A streak of {n} days: {names}!", days, names=named(names))
        for days, names in sorted(story.milestones.items(), reverse=True)
    ]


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
    marks = (
        scenes.mark(better.move, _mean(better)),
        scenes.mark(worse.move, _mean(worse), good=False),
    )
    scene = scenes.static_scene(board, (_("Yesterday"), _("Move {number}", number=split.number)), *marks)
    text = lines(f"**{_('Where the field split')}**", _side(board, better), _side(board, worse))
    return [text, scenes.picture(scene, board)]


def _week(story: Story) -> str:
    top = story.week
    rows = [
        f"{words.MEDALS[row.place]} {dotted(plain(row.entry.name), words.points(row.entry.figures))}"
        for row in top[:_LEADERS]
    ]
    if (hidden := len(top) - _LEADERS) > 0:
        rows.append(small(ngettext("and {n} more on the podium", "and {n} more on the podium", hidden)))
    title = _("Last week's winners") if story.day.isoweekday() == 7 else _("This week's leaders")
    return lines(f"**{title}**", *rows) if top else ""


def parts(story: Story, card: DayCard) -> list[Part]:
    voided = words.who_voided(story.voids)
    if not story.table:
        return [] if card.first else [lines(small(_("No results yesterday.")), voided), _week(story)]
    title = dotted(_("Yesterday"), day_name(story.day, year=False))
    told = (
        [f"🥇 {_winners(story)}", _best_played(story.best_played), _feats(story), *_milestones(story)]
        if story.finished
        else ["" if story.unlisted else _("Nobody played it to the end.")]
    )
    return [
        lines(f"### {title}", *told, voided),
        *(_field_split(story.split) if story.split else ()),
        _week(story),
        [
            Button(_("Review"), actions.ReviewFromCard(card.daily.id)),
            Button(_("Yesterday's table"), actions.TableFromCard(card.daily.id, yesterday=True)),
        ],
    ]
