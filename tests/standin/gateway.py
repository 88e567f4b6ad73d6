"""The gateway: logins, heartbeats, shards, and replaying what a resumed session missed."""

import asyncio
import json
import time
import zlib
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.standin import payloads

GUILDS_INTENT = 1


class Session:
    def __init__(self, shard, socket):
        self.id, self.shard, self.socket = str(payloads.snowflake()), shard, socket
        self.sequence, self.sent = 0, deque(maxlen=200)

    def owns(self, guild_id):
        return ((guild_id or 0) >> 22) % self.shard[1] == self.shard[0]

    async def dispatch(self, event, data):
        self.sequence += 1
        frame = {"op": 0, "t": event, "s": self.sequence, "d": data}
        self.sent.append(frame)
        await self.socket.send(frame)


class Socket:
    def __init__(self, ws, compressed):
        self.ws, self._deflate = ws, zlib.compressobj(1) if compressed else None

    async def send(self, frame):
        data = json.dumps(frame).encode()
        with suppress(ConnectionError):
            if self._deflate:
                await self.ws.send_bytes(self._deflate.compress(data) + self._deflate.flush(zlib.Z_SYNC_FLUSH))
            else:
                await self.ws.send_str(data.decode())


class Gateway:
    def __init__(self, discord):
        self.discord = discord
        self.sessions = {}
        self.logins, self.resumes, self.connections = [], 0, 0
        self.refusals = deque()
        """What the next connections meet: an HTTP status, or a close code in answer to their first words."""
        self.outages = set()

    def live(self):
        return [session for session in self.sessions.values() if not session.socket.ws.closed]

    async def wait_for(self, shards=1, timeout=WAIT_TIMEOUT_SECONDS):
        async with asyncio.timeout(timeout):
            while len(self.live()) < shards:
                await asyncio.sleep(0.005)

    async def dispatch(self, guild_id, event, data):
        for session in list(self.sessions.values()):
            if session.owns(guild_id):
                await session.dispatch(event, data)

    async def drop(self, code=4000, *, forget=False):
        """Close every connection. With `forget`, their sessions cannot be resumed."""
        live = self.live()
        if forget:
            self.sessions.clear()
        for session in live:
            await session.socket.ws.close(code=code)

    async def handle(self, request):
        self.connections += 1
        refusal = self.refusals.popleft() if self.refusals else None
        if refusal and refusal < 1000:
            return web.Response(status=refusal)
        ws = web.WebSocketResponse(timeout=0.2, compress=False)
        await ws.prepare(request)
        socket = Socket(ws, request.query.get("compress") == "zlib-stream")
        await socket.send({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for received in ws:
            frame = json.loads(received.data) if received.type is WSMsgType.TEXT else {"op": None}
            if frame["op"] == 2:
                self.logins.append(time.monotonic())
            if frame["op"] == 1:
                await socket.send({"op": 11})
            elif frame["op"] in (2, 6) and (refusal or frame["d"]["token"] != self.discord.token):
                await ws.close(code=refusal or 4004)
            elif frame["op"] == 2:
                await self._identify(socket, frame["d"])
            elif frame["op"] == 6:
                await self._resume(socket, frame["d"])
        return ws

    async def _identify(self, socket, data):
        if data["intents"] != GUILDS_INTENT:
            self.discord.violations.append(f"asked for intents {data['intents']}")
        session = Session(tuple(data.get("shard", (0, 1))), socket)
        guilds = [venue for venue in self.discord.servers if venue.installed and session.owns(venue.guild_id)]
        ready = {
            "v": 10,
            "user": payloads.BOT_USER,
            "guilds": [{"id": str(venue.guild_id), "unavailable": True} for venue in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.discord.gateway_url,
            "shard": session.shard,
            "application": {"id": str(payloads.APPLICATION_ID), "flags": 0},
        }
        await session.dispatch("READY", ready)
        for venue in guilds:
            if venue.guild_id not in self.outages:
                await session.dispatch("GUILD_CREATE", payloads.guild(venue))
        # Discord lets several sessions have one shard, and sends each of them every event.
        self.sessions = {s.id: s for s in self.sessions.values() if s.shard != session.shard or not s.socket.ws.closed}
        self.sessions[session.id] = session

    async def _resume(self, socket, data):
        session = self.sessions.get(data["session_id"])
        if session is None:
            await socket.send({"op": 9, "d": False})
            return
        self.resumes += 1
        session.socket = socket
        for frame in [frame for frame in session.sent if frame["s"] > (data["seq"] or 0)]:
            await socket.send(frame)
        await session.dispatch("RESUMED", {})
