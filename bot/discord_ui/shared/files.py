"""Files of data, for Discord's size limit."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

from bot.discord_ui.transport.request import Request
from bot.discord_ui.transport.screen import Document
from bot.model.refusals import Refusal


async def document(request: Request, name: str, parts: AsyncGenerator[bytes], too_large: Refusal) -> Document:
    """Build a file to send, zipped if it is over Discord's size limit. At most twice that limit is held in memory."""
    limit, size = request.interaction.filesize_limit, 0
    as_it_is, zipped = BytesIO(), BytesIO()
    async with aclosing(parts):
        with ZipFile(zipped, "w", ZIP_DEFLATED) as archive, archive.open(name, "w") as entry:
            async for part in parts:
                entry.write(part)
                size += len(part)
                if size <= limit:
                    as_it_is.write(part)
                elif zipped.tell() > limit:
                    raise too_large
    if size <= limit:
        return Document(name, as_it_is.getvalue())
    if zipped.tell() > limit:
        raise too_large
    return Document(f"{name}.zip", zipped.getvalue())
