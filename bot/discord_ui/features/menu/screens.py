"""The start screen and the pages behind it."""

from bot.discord_ui.features.menu import actions, unfinished
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.standings.actions import Bests, Leaderboard, Stats
from bot.discord_ui.features.training.actions import Train
from bot.discord_ui.rounds import result, verdicts
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import kinds, words
from bot.discord_ui.shared.new_rounds import new_round_buttons
from bot.discord_ui.transport.screen import GREEN, Beside, Button, Choice, Option, Part, Screen, pager
from bot.discord_ui.transport.text import lines, small, when
from bot.engine.grades import GRADED, Grade
from bot.engine.rules import Rules
from bot.locales import N_, _
from bot.locales.cards import rules_in_brief
from bot.model.members import Preferences
from bot.model.rounds import Kind, Round
from bot.model.views import Play, Scorecard


def _back() -> Button:
    return Button(_("Menu"), actions.Menu())


def _continue(round_: Round) -> Button:
    return Button(_("Continue"), Open(round_.id), "success")


_GRADES = {
    Grade.GENTLE: (N_("Gentle deals"), N_("Most players have a good chance")),
    Grade.FAIR: (N_("Fair deals"), N_("Careful play clears them")),
    Grade.TOUGH: (N_("Tough deals"), N_("Few clear them, but it takes no foresight")),
}


def _grade_option(grade: Grade, preferences: Preferences) -> Option:
    label, meaning = _GRADES[grade]
    return Option(_(label), actions.SwitchGrade(grade), _(meaning), grade is preferences.grade)


def _rules_option(rules: Rules, preferences: Preferences) -> Option:
    label = words.rules_in_full(rules)
    return Option(label, actions.SwitchRules(rules), rules_in_brief(rules), rules is preferences.rules)


def _unfinished(current: Play | None, others: bool) -> list[Part]:
    if current is None:
        return []
    give_up = Button(_("Give up"), actions.AskToGiveUp(current.round.id))
    other = Button(_("Other rounds"), actions.Resume()) if others else give_up
    return [small(_("Unfinished: {round}", round=unfinished.summary(current))), [_continue(current.round), other]]


def menu(preferences: Preferences, current: Play | None, others: bool) -> Screen:
    contest_lists = [button for kind in kinds.every() for button in kind.menu_buttons() if button.style != "primary"]
    parts: list[Part] = [
        lines(
            f"## ⛳ {_('Golf Solitaire')}",
            _("Clear the columns, one rank up or down at a time. Lowest score wins."),
            small(_("A hole is one game, and a course is nine. The daily is one hole, the same for everyone here.")),
        ),
        *_unfinished(current, others),
        new_round_buttons(),
        [Button(_("How to play"), actions.Help()), Button(_("Difficulty"), actions.Terms())],
        [Button(_("Leaderboard"), Leaderboard()), *contest_lists],
        [Button(_("Settings"), actions.Settings()), Button(_("More"), actions.More())],
    ]
    return Screen(parts, preferences, GREEN, home=True)


def terms(preferences: Preferences) -> Screen:
    rule_sets = [_rules_option(rules, preferences) for rules in Rules]
    grades = [_grade_option(grade, preferences) for grade in GRADED]
    parts: list[Part] = [
        lines(f"## {_('Difficulty')}", _("For your new holes and courses. The daily has its own.")),
        Choice(_("Deals for new rounds"), grades),
        Choice(_("Rules for new rounds"), rule_sets),
        [*kinds.of(Kind.PRACTICE).menu_buttons(), _back()],
    ]
    return Screen(parts, preferences, GREEN)


def more() -> Screen:
    parts: list[Part] = [
        f"## {_('More')}",
        Beside(_("Find the best move, starting with your own past mistakes."), Button(_("Train"), Train())),
        Beside(_("Your streak, record and trophies here."), Button(_("My stats"), Stats())),
        Beside(_("Your lowest scores anywhere."), Button(_("Personal bests"), Bests())),
        Beside(_("Your past rounds, each with a review."), Button(_("Scorecard"), actions.Scorecard())),
        small(_("With friends: `/golf race`, `/golf tournament`, or one board for all with `/golf together`.")),
        [_back()],
    ]
    return Screen(parts, accent=GREEN)


def scorecard(shown: Scorecard, back: int, more: bool) -> Screen:
    round_ = shown.round
    buttons = result.post_button(round_) if round_.final else [_continue(round_)]
    if shown.holes[0].final:
        buttons.append(Button(_("Review"), Review(round_.id, 0)))
    excluded = _("You are excluded from this club's tables.") if shown.excluded else ""
    started = small(_("Started {when}", when=when(round_.started_at, "f")))
    parts = (
        lines(f"**{words.round_summary(round_)}**", verdicts.best_possible(shown.holes), excluded, started),
        picture(shown),
        [*buttons, _back()],
        pager(back, more, actions.Scorecard, (_("Later"), _("Earlier")))[::-1],
    )
    return Screen(parts, shown.preferences)
