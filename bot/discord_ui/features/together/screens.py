"""What a shared board adds to any other, and its result."""

from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.together.actions import StartTogether
from bot.discord_ui.rounds import verdicts
from bot.discord_ui.shared import table, words
from bot.discord_ui.shared.newcomers import play_todays
from bot.discord_ui.shared.table import Line
from bot.discord_ui.transport.screen import Button, Picture, Place, Screen, notice
from bot.discord_ui.transport.text import channel_url, dotted, lines, plain
from bot.engine.moves import DRAW, HINT, UNDO
from bot.locales import _, ngettext
from bot.model.ranking import rank
from bot.model.rounds import Round
from bot.model.together import BoardMessage, LastPress, LongestRun, Teamwork
from bot.model.views import Play, Scorecard
from renderer.paint import signed
from renderer.table import MOST_ROWS

_NAME_ON_A_LINE = 14
"""A longer name would wrap the line, and move the buttons while others are pressing."""


def who_pressed(last: LastPress | None) -> str:
    """Name who pressed last. There is always such a line, so that the buttons do not move."""
    if last is None:
        return _("Anyone can press. Take turns.")
    name = words.name(None) if last.name is None else plain(last.name, _NAME_ON_A_LINE)
    if not last.action:
        return _("**{name}** dealt this hole.", name=name)
    if last.action == HINT:
        return _("**{name}** took a hint.", name=name)
    if last.action == UNDO:
        return _("**{name}** undid a move.", name=name)
    return _("**{name}** drew.", name=name) if last.action == DRAW else _("**{name}** played last.", name=name)


def one_in_play(play: Play, new: StartTogether) -> Screen:
    round_ = play.round
    hole = _("hole {number} of {length}", number=round_.hole, length=round_.length) if round_.length > 1 else ""
    state = dotted(hole, _("played out") if play.board.over else words.cards_left(play.board.cards_left))
    return notice(
        _("A shared board is still in play here ({state}).", state=state),
        Button(_("Post it again"), Open(round_.id, post=True), "primary"),
        Button(_("New board"), new, "success"),
    )


def moved(latest: BoardMessage, guild_id: int | None) -> Screen:
    """What replaces a board's message once the board has been posted again."""
    link = f"{channel_url(guild_id, latest.channel_id)}/{latest.message_id}"
    told = _("This board was [posted again]({link}).", link=link)
    return Screen([f"⛳ {told}", [play_todays()]], place=Place.HERE)


def result(scorecard: Scorecard, team: Teamwork) -> Screen:
    round_ = scorecard.round
    text = lines(
        f"## {verdicts.in_cards(scorecard)}",
        verdicts.under_the_lead(scorecard),
        _club_best(round_, team),
        _best_shot(team.best_shot) if team.best_shot else "",
    )
    again = StartTogether(round_.length, f"after-{round_.id}", round_.rules, round_.grade)
    buttons = [Button(_("Play again"), again, "success"), Button(_("Review"), Review(round_.id, 0))]
    return Screen([text, _shares(team), buttons])


def _club_best(round_: Round, team: Teamwork) -> str:
    if round_.void:
        return _("A manager voided this result.")
    if round_.total != team.best:
        return _("Net {net}. The club's best is {best}.", net=signed(round_.total), best=signed(team.best or 0))
    if team.best_before is None:
        return "🏅 " + _("The club's first, and the one to beat.")
    if team.best_before == round_.total:
        return "🏅 " + _("That equals the club's best.")
    return "🏅 " + _("**A new club best!** It was {net}.", net=signed(team.best_before))


def _best_shot(shot: LongestRun) -> str:
    return _("Best shot: **{name}** began a run of {run}.", name=words.name(shot.name), run=shot.run)


def _shares(team: Teamwork) -> Picture:
    """The table of the cards that each member played."""
    rows = rank(team.shares, lambda share: (-share.cards,))
    shown = [Line(row.entry.person, words.place(row), (str(row.entry.cards),), leads=row.place == 1) for row in rows]
    hidden = len(shown) - MOST_ROWS
    title = dotted(_("Together"), ngettext("and {n} more", "and {n} more", hidden) if hidden > 0 else "")
    return table.picture(title, [_("Cards played")], shown[:MOST_ROWS])
