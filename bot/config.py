"""Settings, from the environment and `.env`. docs/settings.md lists them."""

import io
import os
import re
import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote, urlsplit

from dotenv.parser import parse_stream

from bot import textfile

DEFAULT_DATABASE = "sqlite+aiosqlite:///golf.db"
_DISCORD = "https://discord.com"
_LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_OUR_NAMES = ("GOLF_", "DISCORD_TOKEN", "HTTPS_PROXY")
_QUOTED = re.compile(r"""(["'])(.*?)\1(?:\s+#.*)?""", re.DOTALL)
_PLAIN_CHARACTERS = str.maketrans("“”‘’\u00a0", "\"\"'' ", "\u200b\ufeff\x1a")
"""Undoes what a word processor does to text: curly quotes, no-break spaces and invisible marks."""


class SetupError(Exception):
    """A fault that only the host can mend. The message is one plain sentence that says how."""


@dataclass(frozen=True)
class Proxy:
    url: str
    """The proxy's address alone, which is safe to show."""
    login: tuple[str, str] | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Settings:
    token: str | None = field(default=None, repr=False)
    database_url: str = field(default=DEFAULT_DATABASE, repr=False)
    api_url: str | None = None
    gateway_url: str | None = None
    proxy: Proxy | None = None
    rate_limit: int = 60
    upload_mbits: float | None = None
    shard_count: int | None = None
    shard_ids: tuple[int, ...] | None = None
    http_host: str = "127.0.0.1"
    http_port: int | None = None
    backup_dir: Path | None = None
    backup_keep: int = 14
    log_level: str = "INFO"

    def require_token(self) -> str:
        if self.token is None:
            raise SetupError("DISCORD_TOKEN is not set; put your bot's token in .env, or try `golf-solitaire demo`.")
        return self.token


def read_dotenv(path: Path) -> dict[str, str]:
    """Read a `.env` file. Values are taken literally, so a `$` in a password stays a `$`."""
    try:
        text = textfile.decode(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise SetupError(f"{path} cannot be read ({error.strerror}); check its permissions.") from None
    values = {}
    for line in parse_stream(io.StringIO(text.translate(_PLAIN_CHARACTERS))):
        source = line.original.string
        if line.key and line.value is not None:
            # The parser would make a backspace and a new line of "C:\backups\new".
            mangled = re.search(r"[\a\b\f\n\r\t\v]", line.value)
            values[line.key.upper()] = _unquoted(source.partition("=")[2]) if mangled else line.value
        elif (line.error or line.key) and any(name in source.upper() for name in _OUR_NAMES):
            number = line.original.line + source[: len(source) - len(source.lstrip())].count("\n")
            raise SetupError(f"Line {number} of {path} cannot be read; write it as NAME=value.")
    return values


def _unquoted(text: str) -> str:
    quoted = _QUOTED.fullmatch(text.translate(_PLAIN_CHARACTERS).strip())
    return quoted[2] if quoted else text


def load(environment: Mapping[str, str] | None = None, dotenv: Path = Path(".env")) -> Settings:
    """Read and check the settings. The environment wins over `.env`, and an empty value counts as not set."""
    given = os.environ if environment is None else environment
    # docker's --env-file hands a line over as it is written, quotes and all.
    sources = (read_dotenv(dotenv), {name: _unquoted(value) for name, value in given.items()})
    values = {name: value.strip() for source in sources for name, value in source.items() if value.strip()}
    for name, value in values.items():
        if name.startswith("GOLF_") and value.startswith(('"', "'")):
            raise SetupError(f"{name} has a stray quote; write it as {name}=value.")

    def number(name: str, low: int, high: int) -> int | None:
        text = values.get(name)
        if text is not None and not (re.fullmatch(r"[0-9]{1,9}", text) and low <= int(text) <= high):
            raise SetupError(f"{name} must be a whole number from {low} to {high}, not {text!r}.")
        return None if text is None else int(text)

    level = values.get("GOLF_LOG_LEVEL", Settings.log_level).upper()
    if level not in _LOG_LEVELS:
        raise SetupError(f"GOLF_LOG_LEVEL must be one of {', '.join(_LOG_LEVELS)}, not {level!r}.")
    shard_count = number("GOLF_SHARD_COUNT", 1, 100_000)
    rate_limit, keep = number("GOLF_RATE_LIMIT", 0, 1_000_000), number("GOLF_BACKUP_KEEP", 0, 10_000)
    api_url = _url(values, "GOLF_DISCORD_API_URL", ("http", "https"))
    return Settings(
        token=_token(values.get("DISCORD_TOKEN")),
        database_url=values.get("GOLF_DATABASE_URL", DEFAULT_DATABASE),
        api_url=api_url,
        gateway_url=_url(values, "GOLF_DISCORD_GATEWAY_URL", ("ws", "wss")),
        proxy=_proxy(values, api_url or _DISCORD),
        rate_limit=Settings.rate_limit if rate_limit is None else rate_limit,
        upload_mbits=_upload_mbits(values.get("GOLF_UPLOAD_MBITS")),
        shard_count=shard_count,
        shard_ids=_shard_ids(values.get("GOLF_SHARD_IDS"), shard_count),
        http_host=values.get("GOLF_HTTP_HOST", Settings.http_host),
        http_port=number("GOLF_HTTP_PORT", 0, 65535) or None,
        backup_dir=_backup_dir(values.get("GOLF_BACKUP_DIR")),
        backup_keep=Settings.backup_keep if keep is None else keep,
        log_level=level,
    )


def wants_demo() -> bool:
    """Whether `run --or-demo` would start the demo. The Makefile installs the demo only then."""
    try:
        return load().token is None
    except SetupError:
        return False  # `run` will say what is wrong


def _token(text: str | None) -> str | None:
    if text is None:
        return None
    token = text.strip("\"'").removeprefix("Bot ")
    if not re.fullmatch(r"[!-~]+", token):
        raise SetupError(
            "DISCORD_TOKEN has a space or an odd character in it; copy it again from the developer portal."
        )
    return token


def _upload_mbits(text: str | None) -> float | None:
    if text is None:
        return None
    # A point or a comma is the decimal mark. "1,000" and "1.000" could as well mean a thousand, so they are refused.
    found = re.fullmatch(r"(?![1-9]\d*[.,]\d{3})(\d{0,6}[.,]?\d{1,3}) *(?:[Mm]b(?:it/s|its?|ps))?", text)
    if found and (speed := float(found[1].replace(",", "."))) >= 0.1:
        return speed
    raise SetupError(
        f"GOLF_UPLOAD_MBITS must be the line's upload speed in Mbit/s, at least 0.1, as in 0.8 or 20, not {text!r}."
    )


def _url(values: Mapping[str, str], name: str, schemes: tuple[str, str]) -> str | None:
    if name not in values:
        return None
    try:
        url = urlsplit(values[name])
        if url.scheme in schemes and url.hostname and url.port != 0:
            return values[name].rstrip("/")
    except ValueError:
        pass
    raise SetupError(f"{name} must be a URL that starts with {schemes[0]}:// or {schemes[1]}://.")


def _backup_dir(text: str | None) -> Path | None:
    try:
        return Path(text).expanduser() if text else None
    except (RuntimeError, ValueError):
        raise SetupError("GOLF_BACKUP_DIR starts with the home folder of an unknown user.") from None


def _proxy(values: Mapping[str, str], api_url: str) -> Proxy | None:
    """The proxy in HTTPS_PROXY, unless it is SOCKS, the API is not at an https:// URL or NO_PROXY lists its host."""
    text, exempt = (values.get(name) or values.get(name.upper(), "") for name in ("https_proxy", "no_proxy"))
    api = urlsplit(api_url)
    if not text or re.match(r"socks\w*://", text, re.IGNORECASE) or api.scheme != "https":
        return None
    # This form of `proxy_bypass` takes the list as an argument, which may have come from .env.
    if urllib.request.proxy_bypass_environment(api.netloc, {"no": exempt}):  # type: ignore[attr-defined]
        return None
    with suppress(ValueError):
        url = urlsplit(text if "://" in text else f"http://{text}")
        login, _, address = url.netloc.rpartition("@")
        cut_short = "@" in url.path + url.query + url.fragment  # by a / ? or # in the password
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and not cut_short:
            user, _, password = unquote(login).partition(":")
            return Proxy(f"{url.scheme}://{address}", (user, password) if login else None)
    raise SetupError(
        "HTTPS_PROXY must be an HTTP proxy, as in http://user:password@host:3128, with any / ? or # in the password "
        f"percent-encoded; to do without it, add {api.hostname} to NO_PROXY."
    )


def _shard_ids(text: str | None, count: int | None) -> tuple[int, ...] | None:
    if text is None:
        return None
    if count is None:
        raise SetupError("GOLF_SHARD_IDS needs GOLF_SHARD_COUNT, the number of shards across all processes.")
    ids: set[int] = set()
    for part in re.split(r"[,\s]+", text.strip(",")):
        span = re.fullmatch(r"([0-9]{1,9})(?:-([0-9]{1,9}))?", part)
        if span is None or not int(span[1]) <= int(span[2] or span[1]) < count:
            raise SetupError(f"GOLF_SHARD_IDS must list shards from 0 to {count - 1}, as in 0,1 or 0-3, not {text!r}.")
        ids.update(range(int(span[1]), int(span[2] or span[1]) + 1))
    return tuple(sorted(ids))
