from bot.discord_ui.features.privacy import actions, refusals, screens
from bot.discord_ui.shared.files import document
from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.routing import Feature
from bot.discord_ui.transport.screen import Screen
from bot.model.refusals.members import FileTooLarge, NotTheirConfirmation
from bot.services.members import erasing, export

feature = Feature()
feature.explains(refusals.explain)


@feature.on(actions.Privacy)
async def overview(_request: Request, _asked: actions.Privacy) -> Screen:
    return screens.overview()


@feature.on(actions.Details)
async def details(_request: Request, asked: actions.Details) -> Screen:
    match asked.page:
        case actions.Page.STORED:
            return screens.what_is_stored()
        case actions.Page.SEEN:
            return screens.who_sees_it()
        case actions.Page.STAYS:
            return screens.what_stays()


@feature.on(actions.Download)
async def download(request: Request, _asked: actions.Download) -> Screen:
    data = export.member_json(request.ctx.db, request.ctx.wiring, request.player.id)
    return screens.download(await document(request, "golf-data.json", data, FileTooLarge()))


@feature.on(actions.AskToErase)
async def ask_to_erase(request: Request, _asked: actions.AskToErase) -> Screen:
    return screens.warning(request.player.id, await erasing.generation(request.ctx, request.player.id))


@feature.on(actions.Erase)
async def erase(request: Request, asked: actions.Erase) -> Screen:
    if asked.member != str(request.player.id):
        raise NotTheirConfirmation
    generation = await erasing.generation(request.ctx, request.player.id)
    if asked.generation not in (0, generation) and generation != erasing.NO_DATA:
        return screens.warning(request.player.id, generation, again=True)
    await erasing.erase(request.ctx, request.player.id)
    return screens.erased()
