"""What a member could play next, gathered from every kind."""

from bot.discord_ui.shared import kinds
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Beside, Button


async def all_waiting(request: Request) -> list[kinds.Waiting]:
    """The rounds that the member is due to play, the first to close first."""
    due = [each for kind in kinds.every() for each in await kind.waiting(request)]
    return sorted(due, key=lambda each: each.closes_at)


async def waiting(request: Request) -> kinds.Waiting | None:
    return next(iter(await all_waiting(request)), None)


async def suggestion(request: Request) -> Beside | None:
    for kind in kinds.every():
        if suggested := await kind.suggestion(request):
            return suggested
    return None


async def button(request: Request) -> Button | None:
    """The button that leads to a waiting round or, if there is none, to what a kind suggests."""
    if due := await waiting(request):
        return due.row.button._replace(label=due.label)
    suggested = await suggestion(request)
    return suggested.button if suggested else None
