"""The installed `golf-solitaire` script, as a process of its own."""

import asyncio
import os
import re
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from contextlib import suppress
from pathlib import Path

from tests import deadlines
from tests.deadlines import WAIT_TIMEOUT_SECONDS
from tests.standin import TOKEN

SCRIPT = Path(sys.executable).with_name("golf-solitaire")


def environment(discord, database_url, **settings):
    """Settings that aim the bot at the stand-in, whatever the caller's own environment says."""
    inherited = {name: value for name, value in os.environ.items() if not re.search("^GOLF_|_PROXY$", name.upper())}
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the whole bot again
    aimed = {"GOLF_DISCORD_API_URL": discord.api_url, "GOLF_DISCORD_GATEWAY_URL": discord.gateway_url}
    return {**inherited, **aimed, "DISCORD_TOKEN": TOKEN, "GOLF_DATABASE_URL": database_url, **settings}


class BotProcess:
    """`async with` it to have it running and connected. Its output gathers in `log`.

    It keeps the real deadlines only where the stand-in does.
    """

    def __init__(self, discord, database_url, *, cwd=None, **settings):
        self.discord, self.cwd, self.env = discord, cwd, environment(discord, database_url, **settings)

    async def launch(self, *arguments):
        self.log = ""
        command = [SCRIPT] if self.discord.deadline < WAIT_TIMEOUT_SECONDS else [sys.executable, deadlines.__file__]
        self.process = await asyncio.create_subprocess_exec(
            *command, *arguments or ["run"], env=self.env, cwd=self.cwd, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
        )
        self._reader = asyncio.create_task(self._read())
        return self

    async def _read(self):
        while chunk := await self.process.stdout.read(65536):
            self.log += chunk.decode(errors="replace")

    async def logged(self, text, timeout=WAIT_TIMEOUT_SECONDS):
        async with asyncio.timeout(timeout):
            while text not in self.log:
                assert not self._reader.done(), self.log
                await asyncio.sleep(0.01)

    async def start(self):
        await self.launch()
        await self.logged("has connected to Gateway")
        return self

    async def exit_code(self):
        """This also waits for the workers, which share the process's output."""
        async with asyncio.timeout(WAIT_TIMEOUT_SECONDS):
            await self._reader
            return await self.process.wait()

    async def stop(self, how=signal.SIGTERM):
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await self.exit_code()

    __aenter__ = start

    async def __aexit__(self, *_):
        await self.stop()
