"""The pages behind the menu."""

from bot.discord_ui.features.matches.actions import MyMatch
from bot.discord_ui.features.menu import actions
from bot.discord_ui.features.play.actions import Open
from bot.discord_ui.features.practice.actions import Start
from bot.discord_ui.features.review.actions import Review
from bot.discord_ui.features.standings.actions import Bests, Leaderboard, Stats
from bot.discord_ui.features.training.actions import Train
from bot.discord_ui.rounds import result, verdicts
from bot.discord_ui.rounds.scorecard import picture
from bot.discord_ui.shared import kinds, words
from bot.discord_ui.transport.screen import GREEN, Button, Choice, Option, Part, Screen, pager
from bot.discord_ui.transport.text import lines, small, when
from bot.engine.grades import GRADED, Grade
from bot.engine.rules import Rules
from bot.locales import N_, _
from bot.locales.cards import rules_in_brief
from bot.model.members import Preferences
from bot.model.rounds import COURSE, Kind, Round
from bot.model.views import Scorecard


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
    contest_lists = [button for kind in kinds.every() for button in kind.menu_buttons() if button.style != "primary"]
    pages = [
        Option(_("My match"), MyMatch()),
        Option(_("Scorecards"), actions.Scorecard(), _("Your past rounds, each with a review.")),
        Option(_("Train"), Train()),
        Option(_("Personal bests"), Bests(), _("Your lowest scores anywhere.")),
        Option(_("Tables"), Leaderboard()),
        Option(_("How to play"), actions.Help()),
    ]
    parts: list[Part] = [
        lines(
            f"## {_('More')}",
            _("With friends: `/golf race`, `/golf tournament`, or one board for all with `/golf together`."),
        ),
        [Button(_("New course"), Start.new(COURSE), "primary"), Button(_("Difficulty"), actions.Terms())],
        contest_lists,
        [Button(_("My stats"), Stats()), Button(_("Settings"), actions.Settings())],
        Choice(_("Other pages"), pages),
        [_back()],
    ]
    return Screen(parts, accent=GREEN)


def scorecard(shown: Scorecard, back: int, more: bool) -> Screen:
    round_ = shown.round
    to_result = [Button(_("Result"), Open(round_.id))]
    buttons = (result.post_button(round_) or to_result) if round_.final else [_continue(round_)]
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
