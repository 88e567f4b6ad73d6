from dataclasses import replace

from bot.discord_ui.features.play.actions import Move, Run
from bot.discord_ui.features.welcome import screens
from bot.discord_ui.rounds.present import present
from bot.discord_ui.shared import newcomers
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import GREEN, Part, Place, Screen
from bot.locales import _
from bot.model.jobs import JobKind
from bot.model.refusals import NotOnOffer, Refusal
from bot.model.refusals.contests import AttemptSpent
from bot.model.refusals.together import Overtaken
from bot.services import practice
from bot.services.clubs import greeting
from bot.services.play import history, lesson
from bot.services.together import credit


def _rule_and_lesson() -> list[Part]:
    return [newcomers.the_rule(), [newcomers.lesson_button()]]


async def _deal_a_practice_hole(request: Request, asked: Action, refusal: Refusal, why: Screen) -> Screen | None:
    """Deal a practice hole to a newcomer whose press was refused.

    A member who erased their data after entering a contest is not treated as a newcomer.
    """
    pressed = request.interaction.message
    if not (pressed and request.on_public_message and asked.starts_play) or isinstance(
        refusal, AttemptSpent | NotOnOffer
    ):
        return None
    if not await history.is_new(request.ctx, request.player) or await credit.press_count(request.ctx, request.player):
        return None
    if isinstance(refusal, Overtaken):  # the newcomer can still play the shared board
        untaught = await lesson.is_due(request.ctx, request.player)
        return replace(why, parts=[*why.parts, *_rule_and_lesson()]) if untaught else None
    board = await present(request, await practice.start(request.ctx, request.player, f"beside {pressed.id}", 1))
    told = f"{why.parts[0]} {_('Here is a practice hole.')}"
    return replace(board, parts=[told, *board.parts], place=Place.PRIVATE)


async def _explain_the_shared_board(request: Request, asked: Action | None) -> Screen | None:
    """Send a newcomer the rule after their first press on a shared board, which has no tips."""
    if not isinstance(asked, Move | Run):
        return None
    if await lesson.is_due(request.ctx, request.player) and await credit.press_count(request.ctx, request.player) == 1:
        return Screen(_rule_and_lesson(), accent=GREEN, place=Place.PRIVATE)
    return None


feature = Feature()
feature.add_announcement(JobKind.GREETING, greeting.post, screens.greeting)
feature.refusal_fallbacks.append(_deal_a_practice_hole)
feature.follow_ups.append(_explain_the_shared_board)
