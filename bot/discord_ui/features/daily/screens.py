"""The lines that a daily adds to its result, and the post that shares the result."""

from bot.discord_ui.features.daily.actions import AutoShare, Daily
from bot.discord_ui.features.daily.card import table_rows
from bot.discord_ui.features.reminders.actions import Show as ShowReminder
from bot.discord_ui.features.standings.actions import Leaderboard
from bot.discord_ui.shared import newcomers, words
from bot.discord_ui.shared.kinds import ResultDetails
from bot.discord_ui.shared.streaks import catch_up_buttons, catch_up_offer
from bot.discord_ui.transport.screen import GOLD, GREEN, Button, Place, Screen
from bot.discord_ui.transport.text import dotted, lines, plain, small, when
from bot.locales import _, day_name, ngettext
from bot.locales.cards import grade_name
from bot.model.rounds import Round
from bot.model.standings import DayResult, Page
from bot.model.streaks import DAYS_FOR_COVER
from bot.model.views import Play
from bot.services.contests.daily import attempts
from bot.services.contests.daily.attempts import Standing
from renderer.paint import signed


def _streak(standing: Standing, round_: Round, *, explained: bool = False) -> str:
    streak = standing.streak
    if round_.day != standing.today.date:
        then = ngettext("{n}-day streak on that day", "{n}-day streak on that day", streak.days)
        return f"🔥 {then}" if streak.days else _("No streak on that day")
    if not streak.days:
        return _("No streak yet")
    if streak.at_risk:
        return "🔥 " + ngettext("{n}-day streak, still to be kept", "{n}-day streak, still to be kept", streak.days)
    told = ngettext("{n}-day streak", "{n}-day streak", streak.days)
    if not streak.covers:
        return f"🔥 {told}"
    cover = ngettext("({n} day of cover)", "({n} days of cover)", streak.covers)
    return lines(f"🔥 {told} {cover}", newcomers.cover_explained() if explained else "")


def earned(round_: Round, standing: attempts.Place) -> str:
    if standing.row is None:
        return _("An admin voided this result.") if round_.void else _("You are excluded from this club's tables.")
    place, field = words.place(standing.row), standing.row.entry
    if standing.still_open:
        placed = _("**Place {place} of {field}** so far", place=place, field=field)
    else:
        placed = _("**Place {place} of {field}**", place=place, field=field)
    return dotted(placed, f"**{ngettext('{n} point', '{n} points', round_.points or 0)}**")


def _leaderboard(round_: Round) -> Button:
    return Button(_("Leaderboard"), Leaderboard(day=str(round_.day)))


def result_details(round_: Round, standing: Standing, *, can_share: bool) -> ResultDetails:
    """What a daily's result earned, and where to go next."""
    onward, midnight = [_leaderboard(round_)], standing.today.ends_at
    upcoming = _("Next daily at {time}, {when}.", time=when(midnight, "t"), when=when(midnight))
    if not standing.played_today:
        upcoming = _("A new daily is ready.")
        onward.append(Button(_("Play today's"), Daily(), "success"))
    onward += [*catch_up_buttons(standing.streak), Button(_("Remind me"), ShowReminder(apart=True))]
    if standing.auto_share or (can_share and not standing.gets_cards):
        label = _("Auto-share: on") if standing.auto_share else _("Auto-share: off")
        onward.append(Button(label, AutoShare(round_.id, not standing.auto_share)))
    sharing = small(_("From now on, Finish shares your daily result in this chat.")) if standing.auto_share else ""
    streak = _streak(standing, round_, explained=standing.streak.best < 2 * DAYS_FOR_COVER)
    told = lines(earned(round_, standing.place), streak, catch_up_offer(standing.streak), upcoming, sharing)
    return ResultDetails(told, onward)


def _run_bars(runs: list[int]) -> str:
    """Draw the runs as bars: a line for each long run, and one line for all the short ones."""
    long = [("🟩" if run >= 5 else "🟨") * run for run in runs if run >= 3]
    return lines(*long, " ".join("⬜" * run for run in runs if run < 3))


def shared(play: Play, owner: str, standing: Standing, leaders: Page[DayResult] | None) -> Screen:
    """The public post of a daily's result. Its runs are sorted, so that they do not give away when to draw."""
    runs, hole, cleared = sorted(play.runs, reverse=True), play.hole, play.board.cleared
    day = play.round.day or standing.today.date
    longest = _("Longest run {count}", count=max(runs, default=0))
    text = lines(
        f"### ⛳ {dotted(_('Daily'), day_name(day), grade_name(hole.grade))}",
        _("**{name}** cleared it!", name=plain(owner)) if cleared else f"**{plain(owner)}**",
        dotted(
            f"**{words.net(hole.net, leading=True)}**",
            words.golf_term(hole.net - hole.par),
            _("par {par}", par=signed(hole.par)),
            _("given up") if play.round.given_up else words.penalties(hole.penalties),
        ),
        _run_bars(runs),
        small(_("A square for each card played, run by run.")) if runs else "",
        small(dotted(longest, _streak(standing, play.round), _("voided") if play.round.void else "")),
    )
    table = ""
    if leaders and leaders.size > 1:
        title = _("The table so far") if standing.place.still_open else _("That day's table")
        table = lines(f"**{title}**", table_rows(leaders))
    buttons = [Button(_("Play"), Daily(), "success"), _leaderboard(play.round)]
    return Screen([text, table, newcomers.glossary(), buttons], accent=GOLD if cleared else GREEN, place=Place.PUBLIC)
