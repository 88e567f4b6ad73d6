"""An interaction's first reply, sent in one write. discord.py's own way costs a quarter of a press."""

import asyncio
import json
import secrets
from typing import Any

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

_PAUSES = (0.2, 0.6)
"""Seconds before each further try. discord.py's are past Discord's deadline."""
_UPDATE = discord.InteractionResponseType.message_update.value
_OF_AN_UPDATE = f'{{"type":{_UPDATE},'


def _body(params: MultipartParameters) -> tuple[bytes, str]:
    """With its content type. Files have names of the bot's own making."""
    if not params.files:
        return json.dumps(params.payload, separators=(",", ":"), ensure_ascii=False).encode(), "application/json"
    boundary, parts = secrets.token_hex(16), []
    for field in params.multipart or ():
        head, value = f'--{boundary}\r\nContent-Disposition: form-data; name="{field["name"]}"', field["value"]
        if isinstance(value, str):
            parts.append(f"{head}\r\nContent-Type: application/json\r\n\r\n{value}".encode())
        else:
            head += f'; filename="{field["filename"]}"\r\nContent-Type: {field["content_type"]}\r\n\r\n'
            parts.append(head.encode() + value.read())
    return b"\r\n".join((*parts, f"--{boundary}--\r\n".encode())), f"multipart/form-data; boundary={boundary}"


def _is_update(params: MultipartParameters) -> bool:
    if params.payload:
        return bool(params.payload["type"] == _UPDATE)
    return bool(params.multipart and params.multipart[0]["value"].startswith(_OF_AN_UPDATE))


class _Adapter(AsyncWebhookAdapter):
    async def create_interaction_response(
        self, interaction_id: int, token: str, *, session: aiohttp.ClientSession, params: MultipartParameters, **_: Any
    ) -> Any:
        # Nothing is wanted back from an update, and of a new message only its id and whether it is private.
        asking = "" if _is_update(params) else "?with_response=1"
        address, (body, kind) = f"{Route.BASE}/interactions/{interaction_id}/{token}/callback{asking}", _body(params)
        pauses = iter(_PAUSES)
        while True:
            async with session.post(address, data=body, headers={"Content-Type": kind}) as response:
                answer: Any = await (
                    response.json() if response.content_type == "application/json" else response.text()
                )
            if response.ok:
                return {"interaction": answer["interaction"] if answer else {"id": interaction_id}}
            pause = next(pauses, None)
            if pause is None or (response.status < 500 and response.status != 429):
                raise discord.HTTPException(response, answer)
            await asyncio.sleep(answer.get("retry_after", pause) if isinstance(answer, dict) else pause)


def send_directly() -> None:
    """For clients that this task connects. Not for the demo, where simcord takes the same place."""
    async_context.set(_Adapter())  # type: ignore[no-untyped-call]
