"""The lesson's steps: one sentence, the layout, and one button that can be pressed."""

from dataclasses import replace

from bot.discord_ui.features.lesson.actions import LeaveLesson, Lesson, Then
from bot.discord_ui.features.menu.actions import Menu
from bot.discord_ui.rounds import buttons, scenes
from bot.discord_ui.transport.screen import Button, Screen
from bot.discord_ui.transport.text import lines, small
from bot.engine.moves import COLUMN_MOVES, DRAW
from bot.locales import N_, _, pgettext
from bot.model.members import Preferences
from bot.services.play.lesson import PRESSES, Step

_SENTENCES = (
    N_("Press **{play}** below to play it: it is one lower than the {card}."),
    N_("Any card **one higher or lower** fits on the {card}, in any suit."),
    N_("Nothing fits on the {card}, so **draw** a new card."),
    N_("Now a card that is **one higher** fits on the {card}."),
    N_("**Run** plays a card and those that must follow it, in one press."),
)
_ONWARD = {Then.DAILY: N_("Play today's"), Then.HOLE: N_("Play a hole"), Then.COURSE: N_("Play a course")}


def step(shown: Step, asked: Lesson, preferences: Preferences) -> Screen:
    board, leave = shown.board, LeaveLesson(asked.then, asked.key)
    picture, menu = scenes.picture(scenes.playable_scene(board), board), Button(_("Menu"), Menu())
    if board.over:
        text = lines(f"### 🎉 {_('Cleared!')}", _("On a full board, leave as few cards as you can."))
        return Screen([text, picture, [Button(_(_ONWARD[asked.then]), leave, "success"), menu]], preferences)

    def button(label: str, wanted: bool) -> Button:
        return Button(label, replace(asked, step=shown.number + 1), "primary" if wanted else "secondary", wanted)

    columns = [
        button(buttons.column_label(board, at, preferences), COLUMN_MOVES[at] == shown.move)
        for at in range(len(board.columns))
    ]
    run = buttons.run_label(shown.run, 1, preferences) if shown.run else pgettext("a button; three share a row", "Run")
    text = lines(
        small(_("**Clear the columns** · {number} of {count}", number=shown.number + 1, count=len(PRESSES))),
        _(_SENTENCES[shown.number], card=board.waste, play=board.exposed(0)),
    )
    plays = [button(_("Draw"), shown.move == DRAW), button(run, shown.run is not None)]
    return Screen([text, picture, columns, plays, [Button(_("Skip"), leave), menu]], preferences)
