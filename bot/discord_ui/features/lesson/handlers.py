from bot.discord_ui.features.daily.actions import Daily, PlayFromCard
from bot.discord_ui.features.lesson import screens
from bot.discord_ui.features.lesson.actions import LeaveLesson, Lesson, Then
from bot.discord_ui.features.practice.actions import CHOSEN, Start
from bot.discord_ui.transport.actions import Action
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature, forward
from bot.discord_ui.transport.screen import Reply, Screen
from bot.model.rounds import COURSE
from bot.services.members import profile
from bot.services.play import lesson

feature = Feature()


@feature.on(Lesson)
async def show_step(request: Request, asked: Lesson) -> Screen:
    step = lesson.step(asked.step)
    if step.board.over:
        await profile.prefer(request.ctx, request.player, taught=True)
    return screens.step(step, asked, await profile.preferences(request.ctx, request.player))


@feature.on(LeaveLesson)
async def leave(request: Request, asked: LeaveLesson) -> Reply:
    if asked.then is Then.DAILY:
        return await forward(request, Daily())
    return await forward(request, Start(COURSE if asked.then is Then.COURSE else 1, asked.key, deal=CHOSEN))


def _lesson_before(asked: Action) -> Lesson | None:
    """The lesson that leads on to what a button asked for. None if that is not a plain request to play."""
    match asked:
        case Daily() | PlayFromCard():
            return Lesson(Then.DAILY, "")
        case Start(length, key, rules="", public=False) if asked.deal == CHOSEN and length in (1, COURSE):
            return Lesson(Then.COURSE if length == COURSE else Then.HOLE, key)
    return None


async def _teach_first(request: Request, asked: Action) -> Screen | None:
    first = _lesson_before(asked)
    return await show_step(request, first) if first and await lesson.is_due(request.ctx, request.player) else None


feature.interceptors.append(_teach_first)
