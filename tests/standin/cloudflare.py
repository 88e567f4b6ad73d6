"""What stands in front of both REST and the gateway, and turns a banned address away before Discord sees it."""

import time

from aiohttp import web

PAGE = "<!DOCTYPE html><title>Access denied | discord.com used Cloudflare to restrict access</title>Error 1015"


class Cloudflare:
    def __init__(self):
        self.turned_away = []
        """The path of each request that met the ban."""
        self.adds_via = True
        """False for a proxy in between that drops the `Via` header."""
        self._next, self._until = None, 0

    def ban(self, seconds, *, at="/"):
        """The ban begins with the next request whose path ends in `at`. The gateway's is `/`."""
        self._next = seconds, at

    @web.middleware
    async def screen(self, request, handler):
        now = time.monotonic()
        if self._next and request.path.endswith(self._next[1]):
            self._next, self._until = None, now + self._next[0]
        if now >= self._until:
            response = await handler(request)
            if not self.adds_via:
                response.headers.pop("Via", None)
            return response
        self.turned_away.append(request.path)
        wait = f"{self._until - now:.1f}".removesuffix(".0")
        return web.Response(status=429, text=PAGE, content_type="text/html", headers={"Retry-After": wait})
