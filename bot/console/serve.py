"""The `run` and `demo` commands."""

import asyncio
import atexit
import logging
import sys
from argparse import Namespace
from importlib.util import find_spec
from pathlib import Path

from bot import app, config
from bot.config import Settings, SetupError
from bot.console.bursts import Bursts

_OPEN_FILES = 4096


class _Redacting(logging.Formatter):
    """Removes the token from every log line, whatever a library puts in a message or a traceback."""

    def __init__(self, token: str | None) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line


def _start_logging(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting(settings.token))
    handler.addFilter(bursts := Bursts(handler))
    atexit.register(bursts.flush)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("bot").setLevel(settings.log_level)
    logging.getLogger("discord.gateway").setLevel(max(logging.INFO, logging.getLogger("bot").level))


def _allow_many_connections() -> None:
    """Raise the limit on open files, often 256 or 1,024. Each reply holds a socket until Discord acknowledges it."""
    import resource  # not on Windows

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < _OPEN_FILES:
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard) if hard >= 0 else _OPEN_FILES, hard))


def run(args: Namespace) -> int:
    settings = config.load()
    if args.or_demo:
        if settings.token is None:
            print("No DISCORD_TOKEN is configured, so this starts the demo.", flush=True)
            return demo(Namespace(port=0, data=Path("golf-demo.db"), empty=False))
        print("DISCORD_TOKEN is configured, so this starts the bot.", flush=True)
    _start_logging(settings)
    if sys.platform == "win32":
        asyncio.run(app.until_stopped(app.run(settings)))
    else:
        import uvloop

        _allow_many_connections()
        uvloop.run(app.until_stopped(app.run(settings)))
    return 0


def demo(args: Namespace) -> int:
    if not all(map(find_spec, ("simcord", "markdown_it", "linkify_it", "regex"))):
        raise SetupError(
            'The demo needs its extra: run pip install ".[demo]" in a clone, or '
            'pip install "golf-solitaire[demo] @ URL" with the address of the wheel or git repository.'
        )
    from bot.console.demo import play

    real_url = config.load().database_url
    real = None if real_url.lower().startswith("postgres") else app.database(real_url).path
    if real and real.resolve() == args.data.resolve():
        raise SetupError(f"{args.data} is the bot's real database; give the demo a file of its own with --data.")
    settings = Settings(database_url=f"sqlite:///{args.data}", rate_limit=0, backup_keep=0, log_level="WARNING")
    _start_logging(settings)
    asyncio.run(app.until_stopped(play(settings, args.port, history=not args.empty)))
    return 0
