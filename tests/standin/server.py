"""The REST side, which refuses what Discord would and records each such refusal in `violations`."""

import asyncio
import json
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from email.utils import formatdate
from functools import partial

from aiohttp import web

from tests.standin import checks, payloads
from tests.standin.checks import EPHEMERAL, InvalidError, require
from tests.standin.cloudflare import Cloudflare
from tests.standin.gateway import Gateway
from tests.standin.line import Line
from tests.standin.members import ATTACH, SEND, SEND_IN_THREADS, VIEW, Venue
from tests.standin.messages import Shown

TOKEN = "stand-in.token.0123456789"
NONCE_SECONDS = 180
"""Discord says that it remembers a nonce for "a few minutes"."""
_ALLOWED_CALLBACKS = {2: (4, 5, 9), 3: (4, 5, 6, 7, 9), 4: (8,), 5: (4, 5, 6, 7)}


class RefusedError(Exception):
    def __init__(self, status, code, message):
        self.response = _json({"code": code, "message": message}, status)


def _json(data, status=200, **headers):
    return web.Response(
        body=json.dumps(data).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


@dataclass
class Pending:
    """An interaction that has been sent to the bot."""

    id: int
    kind: int
    venue: Venue
    source: Shown | None
    fault: str | None
    sent_at: float = field(default_factory=time.monotonic)
    answer: asyncio.Future = field(default_factory=asyncio.Future)
    seconds: float | None = None
    message_id: int | None = None
    follow_ups: list = field(default_factory=list)
    copies: int = 1
    """How many sessions were sent it. Each may try to acknowledge it."""


class StandIn:
    """`async with StandIn() as discord`. With `keep=False` it forgets history, for long benchmarks.

    `deadline` is the seconds in which an interaction must be acknowledged.
    """

    def __init__(self, *, keep=True, deadline=3):
        self.token, self.keep, self.deadline = TOKEN, keep, deadline
        self.gateway, self.cloudflare, self.line = Gateway(self), Cloudflare(), Line()
        self.servers, self.commands, self.violations = [], [], []
        self.messages, self.history, self.pending, self.nonces = {}, [], {}, {}
        self.calls = Counter()
        self.pings = []
        """Each mention that notified someone: `<@id>` or `<@&id>`."""
        self.joined = set()
        self.locale = "en-GB"
        """The Discord language of each new member."""
        """Who is in which server, as (server id, user id)."""
        self.installers = set()
        """The ids of the users who have added the app to their account, as their interactions show."""
        self.dm_channels, self.dms_closed = {}, set()
        """By user id: their DM with the bot. And the ids of those who take no DMs from it."""
        self.clock, self.tells_time = time.time, True
        self.settle = partial(asyncio.sleep, 0)
        """Waits for the bot to finish all that it has in hand, where a test can tell."""
        self.channel_faults = {}
        """By channel id: the HTTP status that posts and edits there meet."""
        self.stores_but_fails = None
        """The HTTP status with which the bot's own posts are answered, after they have been stored."""
        self.edit_fault = None
        """The HTTP status that the bot's own edits meet."""
        self.upload_fault = None
        """What every upload meets: a status, a code and a message."""
        self.uploads, self.edits = 0, deque(maxlen=1000)
        """How many files were stored, and the channel and time of each of the bot's own latest edits."""
        self.next_faults = deque()
        """What the replies to the next interactions meet: 429, 500, 502, expired, dropped or unconfirmed."""
        self.logins_left, self.user_installs = 1000, True
        self.command_faults = {"GET": deque(), "PUT": deque()}
        """What the next requests to list or register commands meet: a status, a code and a message."""
        self.second_answer = 400, 40060, "Interaction has already been acknowledged."
        """In a close race Discord may say 404, 10062 instead."""

    async def __aenter__(self):
        app = web.Application(client_max_size=64 * 2**20, middlewares=[self.line.carry, self.cloudflare.screen])
        original = "/webhooks/{webhook_id}/{webhook_token}/messages/@original"
        for method, path, handler in (
            ("GET", "/users/@me", lambda *_: payloads.BOT_USER),
            ("POST", "/users/@me/channels", self._open_dm),
            ("GET", "/oauth2/applications/@me", lambda *_: payloads.application(self.user_installs)),
            ("GET", "/gateway/bot", self._gateway_bot),
            ("GET", "/applications/{application_id}/commands", self._list_commands),
            ("PUT", "/applications/{application_id}/commands", self._register),
            ("POST", "/interactions/{interaction_id}/{interaction_token}/callback", self._callback),
            ("POST", "/webhooks/{webhook_id}/{webhook_token}", self._follow_up),
            ("PATCH", original, self._edit_original),
            ("PATCH", original.replace("@original", "{message_id}"), self._edit_follow_up),
            ("POST", "/channels/{channel_id}/messages", self._post),
            ("PATCH", "/channels/{channel_id}/messages/{message_id}", self._edit),
            ("POST", "/guilds/{guild_id}/roles", self._create_role),
            ("GET", "/guilds/{guild_id}/members/{user_id}", self._get_member),
            ("PUT", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}", self._change_role),
            ("DELETE", "/guilds/{guild_id}/members/{user_id}/roles/{role_id}", self._change_role),
        ):
            app.router.add_route(method, f"/api/v10{path}", self._route(method, path, handler))
        app.router.add_get("/api/v10/gateway", self._gateway)
        app.router.add_get("/", self.gateway.handle)
        app.router.add_route("*", "/{rest:.+}", self._unknown)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        port = self._runner.addresses[0][1]
        self.api_url, self.gateway_url = f"http://127.0.0.1:{port}/api/v10", f"ws://127.0.0.1:{port}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        for venue in [venue for venue in Venue.by_channel.values() if venue.discord is self]:
            del Venue.by_channel[venue.channel_id]  # or it would keep this stand-in's messages and bot in memory

    def server(self, *, installed=True, external_apps=True, guild_id=None, channel_id=None):
        venue = Venue(self, 0, guild_id or payloads.snowflake(), installed, external_apps, channel_id)
        self.servers.append(venue)
        return venue

    def switch_activities_on(self):
        self.commands.append(payloads.command(payloads.ENTRY_POINT, payloads.snowflake()))
        return self.commands[-1]

    def bot_dm(self):
        return Venue(self, 1)

    def dm_with(self, user_id):
        """A user's one DM with the bot, which the bot can open too."""
        if user_id not in self.dm_channels:
            self.dm_channels[user_id] = self.bot_dm()
            self.dm_channels[user_id].recipient = user_id
        return self.dm_channels[user_id]

    def group_dm(self):
        return Venue(self, 2)

    def latest(self, shown):
        return self.messages[shown.id]

    def posts(self, venue):
        return [m for m in self.messages.values() if m.channel_id == venue.channel_id and not m.private]

    async def interact(self, venue, payload, source=None):
        """Send an interaction. The `Pending` that comes back has a future for its answer."""
        fault = self.next_faults.popleft() if self.next_faults else None
        pending = Pending(payloads.snowflake(self.clock()), payload["type"], venue, source, fault)
        if venue.context != 1 and (installer := payload.get("authorizing_integration_owners", {}).get("1")):
            self.installers.add(int(installer))
        if not self.keep and len(self.pending) > 20_000:
            del self.pending[next(iter(self.pending))]
        self.pending[f"token-{pending.id}"] = pending
        event = {**payload, "id": str(pending.id), "token": f"token-{pending.id}"}
        pending.copies = sum(session.owns(venue.guild_id) for session in self.gateway.live())
        await self.gateway.dispatch(venue.guild_id, "INTERACTION_CREATE", event)
        return pending

    async def _unknown(self, request):
        self.violations.append(f"unexpected request {request.method} {request.path}")
        return _json({"code": 0, "message": "404: Not Found"}, 404)

    def _route(self, method, path, handler):
        async def handle(request):
            self.calls[method, path] += 1
            try:
                body, files = await _read(request)
                if "_token}" not in path and request.headers.get("Authorization") != f"Bot {self.token}":
                    raise RefusedError(401, 0, "401: Unauthorized")
                checks.check_schema(method, path, body)
                result = handler(request, body, files)
            except InvalidError as error:
                self.violations.append(str(error))
                return _json({"code": 50035, "message": f"Invalid Form Body: {error}"}, 400)
            except RefusedError as error:
                error.response.headers["Date"] = formatdate(self.clock(), usegmt=True)
                return error.response
            return result if isinstance(result, web.Response) else _json(result)

        return handle

    async def _gateway(self, request):
        if not self.tells_time:
            request.transport.abort()
        return _json({"url": self.gateway_url}, Date=formatdate(self.clock(), usegmt=True))

    def _gateway_bot(self, *_):
        limit = {"total": 1000, "remaining": self.logins_left, "reset_after": 3_600_000, "max_concurrency": 1}
        return {"url": self.gateway_url, "shards": 1, "session_start_limit": limit}

    def _list_commands(self, request, _body, _files):
        if self.command_faults["GET"]:
            raise RefusedError(*self.command_faults["GET"].popleft())
        if request.query.get("with_localizations") in ("1", "true"):
            return self.commands
        return [{k: v for k, v in command.items() if not k.endswith("_localizations")} for command in self.commands]

    def _register(self, _request, body, _files):
        checks.check_commands(body)
        if self.command_faults["PUT"]:
            raise RefusedError(*self.command_faults["PUT"].popleft())
        if any(c["type"] == 4 for c in self.commands) and not any(c.get("type") == 4 for c in body):
            raise RefusedError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update.")
        if not self.user_installs and any(1 in command["integration_types"] for command in body):
            raise RefusedError(400, 50035, "Invalid Form Body")
        ids = {(command["type"], command["name"]): command["id"] for command in self.commands}
        self.commands = [payloads.command(c, ids.get((c["type"], c["name"])) or payloads.snowflake()) for c in body]
        return self.commands

    def _show(self, message_id, channel_id, flags, body, files):
        before, venue = self.messages.get(message_id), Venue.by_channel.get(channel_id)
        kept = before.files if before and "attachments" not in body else {}
        checks.check_message(body, files, kept)
        if files and venue and venue.uploads_restricted:
            raise RefusedError(403, 400001, "Access to file uploads has been limited for this guild")
        if files and self.upload_fault:
            raise RefusedError(*self.upload_fault)
        changed = before and any(before.files.get(name, data) != data for name, data in files.items())
        require(not changed, "a new picture has the name of the one it replaces")
        flags |= body.get("flags", 0) & ~EPHEMERAL
        shown = Shown.of(message_id, channel_id, flags, body, kept | files)
        if venue and not shown.private and any(word in shown.text for word in venue.blocked_words):
            raise RefusedError(400, 200000, "Message was blocked by automatic moderation")
        self.uploads += len(files)
        self.messages[message_id] = shown
        if before is None and not shown.private:
            allowed = body["allowed_mentions"]
            mentions = [f"<@{id_}>" for id_ in allowed.get("users", ())] + [
                f"<@&{id_}>" for id_ in allowed.get("roles", ())
            ]
            self.pings += [mention for mention in mentions if mention in shown.raw_text]
        if self.keep:
            self.history.append(shown)
        return shown

    def _new_reply(self, pending, body, files):
        private = body.get("flags", 0) & EPHEMERAL or EPHEMERAL * pending.venue.forces_private
        return self._show(payloads.snowflake(), pending.venue.channel_id, private, body, files)

    def _callback(self, request, body, files):
        pending = self.pending.get(request.match_info["interaction_token"])
        if pending is None or pending.fault == "expired":
            raise RefusedError(404, 10062, "Unknown interaction")
        if pending.seconds is not None:
            pending.copies -= 1
            if pending.fault != "retried" and pending.copies < 1:
                self.violations.append("an interaction was acknowledged twice")
            raise RefusedError(*self.second_answer)
        if time.monotonic() > pending.sent_at + self.deadline:
            self.violations.append(f"an interaction was not acknowledged within {self.deadline} s")
            raise RefusedError(404, 10062, "Unknown interaction")
        fault, pending.fault = pending.fault, None
        if fault == "429":
            limited = {"message": "You are being rate limited.", "retry_after": 0.2, "global": False}
            return _json(limited, 429, Via="1.1", **{"Retry-After": "0.2"})
        if fault == "500":
            raise RefusedError(500, 0, "500: Internal Server Error")
        response = (
            None if fault == "dropped" else self._acknowledge(pending, body["type"], body.get("data") or {}, files)
        )
        if fault == "502":
            pending.fault = "retried"
            raise RefusedError(502, 0, "Bad Gateway")  # though the reply was taken
        if fault in ("dropped", "unconfirmed"):
            pending.fault = "retried"
            request.transport.abort()
        return response if request.query.get("with_response") in ("1", "true") else web.Response(status=204)

    def _acknowledge(self, pending, kind, data, files):
        require(kind in _ALLOWED_CALLBACKS[pending.kind], f"callback {kind} does not answer interaction {pending.kind}")
        shown = None
        if kind == 4:
            shown = self._new_reply(pending, data, files)
        elif kind == 5:
            require(data.get("flags", 0) in (0, EPHEMERAL), "a deferral takes only the ephemeral flag")
            shown = self._new_reply(pending, {**data, "content": "Thinking...", "allowed_mentions": {"parse": []}}, {})
        elif kind == 6:
            shown = pending.source
        elif kind == 7:
            require(pending.source, "there is no message to update")
            shown = self._show(pending.source.id, pending.source.channel_id, pending.source.flags, data, files)
        elif kind == 8:
            require(len(data["choices"]) <= 25, "more than 25 choices")
        elif kind == 9:
            checks.check_modal(data)
        pending.seconds, pending.message_id = time.monotonic() - pending.sent_at, shown and shown.id
        if kind not in (5, 6) and not pending.answer.done():
            pending.answer.set_result(shown or data)
        response = {"interaction": {"id": str(pending.id), "type": pending.kind}, "resource": {"type": kind}}
        if shown:
            response["interaction"] |= {
                "response_message_id": str(shown.id),
                "response_message_ephemeral": shown.private,
            }
            response["resource"]["message"] = shown.payload
        return response

    def _by_token(self, request):
        pending = self.pending.get(request.match_info["webhook_token"])
        if pending is None or pending.seconds is None or time.monotonic() > pending.sent_at + 15 * 60:
            self.violations.append("a token was used before its acknowledgement or after it expired")
            raise RefusedError(401, 50027, "Invalid Webhook Token")
        return pending

    def _follow_up(self, request, body, files):
        pending = self._by_token(request)
        require(pending.venue.installed or len(pending.follow_ups) < 5, "a user install has five follow-ups")
        pending.follow_ups.append(self._new_reply(pending, body, files))
        return pending.follow_ups[-1].payload

    def _edit_original(self, request, body, files):
        pending = self._by_token(request)
        before = self.messages[pending.message_id]
        shown = self._show(before.id, before.channel_id, before.flags, body, files)
        if not pending.answer.done():
            pending.answer.set_result(shown)
        return shown.payload

    def _edit_follow_up(self, request, body, files):
        [before] = [m for m in self._by_token(request).follow_ups if m.id == int(request.match_info["message_id"])]
        return self._show(before.id, before.channel_id, before.flags, body, files).payload

    def _open_dm(self, _request, body, _files):
        """It opens even for a user who takes no DMs. Only sending tells."""
        user_id = int(body["recipient_id"])
        return self.dm_with(user_id).channel(payloads.user(user_id, "Recipient"))

    def _check_recipient(self, user_id):
        shares_a_server = any(server.installed and (server.guild_id, user_id) in self.joined for server in self.servers)
        if not (shares_a_server or user_id in self.installers):
            raise RefusedError(403, 50278, "Cannot send messages to this user due to having no mutual guilds")
        if user_id in self.dms_closed:
            raise RefusedError(403, 50007, "Cannot send messages to this user")

    def _server(self, request):
        guild_id = int(request.match_info["guild_id"])
        server = next((server for server in self.servers if server.guild_id == guild_id and server.installed), None)
        if server is None:
            raise RefusedError(404, 10004, "Unknown Guild")
        return server

    def _create_role(self, request, body, _files):
        roles = self._server(request).roles
        if refusal := roles.fault if roles.bot_manages else (403, 50013, "Missing Permissions"):
            raise RefusedError(*refusal)
        return roles.create_for_bot(body)

    def _member(self, request):
        server, user_id = self._server(request), int(request.match_info["user_id"])
        if (server.guild_id, user_id) not in self.joined:
            raise RefusedError(404, 10007, "Unknown Member")
        return server.roles, user_id

    def _get_member(self, request, _body, _files):
        roles, user_id = self._member(request)
        held = [role_id for holder, role_id in roles.held if holder == user_id]
        return {**payloads.guild_member(0), "user": payloads.user(user_id, "Member"), "roles": held}

    def _change_role(self, request, _body, _files):
        (roles, user_id), role_id = self._member(request), request.match_info["role_id"]
        if refusal := roles.refusal(role_id):
            raise RefusedError(*refusal)
        (roles.held.add if request.method == "PUT" else roles.held.discard)((user_id, role_id))
        return web.Response(status=204)

    def _channel(self, request):
        channel_id = int(request.match_info["channel_id"])
        if status := self.channel_faults.get(channel_id, 404 * (channel_id not in Venue.by_channel)):
            raise RefusedError(status, {403: 50013, 404: 10003}.get(status, 0), "Refused")
        require(Venue.by_channel[channel_id].has_bot, "the bot is not in that channel")
        venue = Venue.by_channel[channel_id]
        if request.method == "POST" and venue.recipient:
            self._check_recipient(venue.recipient)
        if not venue.bot_may & VIEW:
            raise RefusedError(403, 50001, "Missing Access")
        if request.method == "POST" and not venue.bot_may & (SEND_IN_THREADS if venue.thread else SEND):
            raise RefusedError(403, 50013, "Missing Permissions")
        if request.method == "PATCH" and venue.archived:
            raise RefusedError(400, 50083, "Thread is archived")
        return channel_id

    def _post(self, request, body, files):
        channel_id, nonce = self._channel(request), body.get("nonce")
        if files and not Venue.by_channel[channel_id].bot_may & ATTACH:
            raise RefusedError(403, 50013, "Missing Permissions")
        shown, posted_at = self.nonces.get(nonce, (None, 0))
        if not (body.get("enforce_nonce") and shown and self.clock() < posted_at + NONCE_SECONDS):
            shown = self._show(payloads.snowflake(), channel_id, 0, body, files)
            self.nonces[nonce] = shown, self.clock()
        if self.stores_but_fails:
            raise RefusedError(self.stores_but_fails, 0, "The message was stored, though this answer does not say so")
        return shown.payload

    def _edit(self, request, body, files):
        channel_id, before = self._channel(request), self.messages.get(int(request.match_info["message_id"]))
        if self.edit_fault:
            raise RefusedError(self.edit_fault, 0, "Refused")
        if before is None:
            raise RefusedError(404, 10008, "Unknown Message")
        require(not before.private, "a private message can be edited only through its interaction")
        if files and not Venue.by_channel[channel_id].bot_may & ATTACH:
            raise RefusedError(403, 50013, "Missing Permissions")
        if "attachments" not in body and not checks.named_files(body) <= before.files.keys():
            raise RefusedError(400, 50035, "Invalid Form Body: the referenced attachment was not found")
        self.edits.append((channel_id, self.clock()))
        return self._show(before.id, channel_id, before.flags, body, files).payload


async def _read(request):
    if not request.headers.get("Content-Type", "").startswith("multipart/form-data"):
        return json.loads(await request.read() or b"null"), {}
    boundary = request.headers["Content-Type"].rpartition("boundary=")[2].strip('"').encode()
    body, files = None, {}
    for part in (b"\r\n" + await request.read()).split(b"\r\n--" + boundary)[1:-1]:
        head, _, data = part.partition(b"\r\n\r\n")
        if b'name="payload_json"' in head:
            body = json.loads(data)
        else:
            files[head.partition(b'filename="')[2].partition(b'"')[0].decode()] = data
    return body, files
