"""The stand-in refuses what Discord would. If it did not, passing through it would prove nothing."""

import json

import aiohttp
import pytest

from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.shared import shared
from tests.standin import StandIn


def message(*components, **more):
    return {"flags": 1 << 15, "allowed_mentions": {"parse": []}, "components": list(components), **more}


def text(content="Fore!"):
    return {"type": 10, "content": content}


def row(*ids, style=2):
    return {"type": 1, "components": [{"type": 2, "style": style, "label": "x", "custom_id": i} for i in ids]}


GALLERY = {"type": 12, "items": [{"media": {"url": "attachment://a.png"}}]}


async def reply(discord, pending, data, file=None):
    body = aiohttp.FormData(default_to_multipart=True)
    body.add_field("payload_json", json.dumps({"type": 4, "data": data}))
    if file:
        body.add_field("files[0]", file, filename="a.png")
    url = f"{discord.api_url}/interactions/{pending.id}/token-{pending.id}/callback"
    async with aiohttp.ClientSession() as session, session.post(url, data=body) as response:
        return response.status


@pytest.fixture
async def discord():
    async with StandIn(deadline=WAIT_TIMEOUT_SECONDS) as stand_in:
        yield stand_in


@pytest.fixture
async def pending(discord):
    return await discord.interact(discord.server(), {"type": 2})


async def test_it_rejects_what_breaks_the_schema(discord, pending):
    shared("discord/openapi.json")
    assert await reply(discord, pending, message(row("a", style=99))) == 400
    assert "breaks the schema" in discord.violations[0]


@pytest.mark.parametrize(
    ("data", "file"),
    [
        (message(row("a"), row("a")), None),
        (message(row(*"abcdef")), None),
        (message(*(row(f"{n}a", f"{n}b", f"{n}c", f"{n}d") for n in range(9))), None),
        (message(text("x" * 2001), text("x" * 2000)), None),
        (message(text(), content="both"), None),
        (message(GALLERY), None),
        (message(GALLERY, attachments=[{"id": 0, "filename": "a.png"}]), 10 * 2**20 + 1),
        (message(text(), allowed_mentions=None), None),
    ],
)
async def test_it_rejects_what_breaks_a_limit(discord, pending, data, file):
    assert await reply(discord, pending, data, file and b"x" * file) == 400
    assert len(discord.violations) == 1
    assert await reply(discord, pending, message(GALLERY, attachments=[{"id": 0, "filename": "a.png"}]), b"x") == 204


async def test_it_takes_one_acknowledgement_in_time_and_then_expires_the_token(discord, pending):
    late = await discord.interact(pending.venue, {"type": 2})
    late.sent_at -= discord.deadline + 0.1
    assert [await reply(discord, p, message(text())) for p in (pending, pending, late)] == [204, 400, 404]

    url = f"{discord.api_url}/webhooks/1/token-{pending.id}"
    async with aiohttp.ClientSession() as session:
        assert (await session.post(url, json=message(text()))).status == 200
        pending.sent_at -= 15 * 60
        assert (await session.post(url, json=message(text()))).status == 401
    assert len(discord.violations) == 3
