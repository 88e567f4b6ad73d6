"""Reaching PostgreSQL: URLs as hosting providers write them, poolers, and connections that die while idle."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from sqlalchemy import exc

if TYPE_CHECKING:
    from sqlalchemy.dialects.postgresql import Insert

UNTESTED_SECONDS = 5.0
"""A connection that was used within this many seconds is lent again without being tested."""
_CONNECT_TIMEOUT = 10
_INTEGRITY_CLASS = "23"
"""How the SQLSTATE of every constraint violation begins."""

_FOR_THE_DRIVER = {
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service", "options"),
    *("sslmode", "sslcert", "sslkey", "sslrootcert", "sslcrl", "sslpassword", "sslnegotiation"),
    *("ssl_min_protocol_version", "ssl_max_protocol_version", "target_session_attrs", "krbsrvname", "gsslib"),
}
_FOR_OTHER_CLIENTS = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("channel_binding", "sslcompression", "sslsni", "application_name", "fallback_application_name"),
    *("pgbouncer", "supa", "connection_limit", "pool_timeout", "statement_cache_size", "prepared_statement_cache_size"),
}
_KNOWN = {*_FOR_THE_DRIVER, *_FOR_OTHER_CLIENTS, "connect_timeout", "gssencmode", "schema", "ssl"}
_OPTIONS = re.compile(rf"(?=[?&](?:{'|'.join(sorted(_KNOWN))})=)")
_SSL_MODES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}


def insert(table: sa.Table) -> "Insert":
    from sqlalchemy.dialects import postgresql  # it takes 2 MB, which a host on SQLite is spared

    return postgresql.insert(table)


@cache
def dialect() -> sa.Dialect:
    """The dialect in which to compile a statement that goes straight to asyncpg."""
    return sa.make_url("postgresql+asyncpg://").get_dialect()(paramstyle="numeric_dollar")  # type: ignore[call-arg]


def escape_at_signs(text: str) -> str:
    """Escape each @ of a URL's password and options. SQLAlchemy would take what follows one for the host."""
    scheme, separator, rest = text.partition("://")
    address = _OPTIONS.split(rest, maxsplit=1)[0]
    options = rest.removeprefix(address)
    login, at, place = address.rpartition("@")
    user, colon, password = login.partition(":")
    if "/" not in place and "/" in password.partition("@")[2]:
        raise ValueError("can be read in two ways; write every @ but the one before the host as %40")
    password, options = password.replace("@", "%40"), options.replace("@", "%40")
    return f"{scheme}{separator}{user}{colon}{password}{at}{place}{options}"


class Connector:
    """Opens asyncpg connections. An option in the URL that no client knows is sent as one of the server's settings."""

    def __init__(self, url: sa.URL, name: str, lock_timeout: float) -> None:
        import asyncpg  # it is an optional dependency

        options = {key: values[-1] for key, values in url.normalized_query.items() if key not in _FOR_OTHER_CLIENTS}
        timeout = options.pop("connect_timeout", str(_CONNECT_TIMEOUT))
        if not timeout.isdecimal():
            raise ValueError("must give connect_timeout as a whole number of seconds")
        if ssl := options.pop("ssl", "").lower():
            options.setdefault("sslmode", _SSL_MODES.get(ssl, ssl))
        if schema := options.pop("schema", ""):
            options.setdefault("search_path", schema)
        if options.pop("gssencmode", "") == "require":
            raise ValueError("cannot require GSS encryption; use sslmode=require")
        query = {key: options.pop(key) for key in options.keys() & _FOR_THE_DRIVER}

        # asyncpg reads libpq's options (sslmode and so on) from a DSN, but not as keywords.
        self._dsn = url.set(drivername="postgresql", query=query).render_as_string(hide_password=False)
        self._connect, self._name, self._timeout = asyncpg.connect, name, int(timeout) or None
        self._settings = {**options, "lock_timeout": f"{lock_timeout * 1000:.0f}"}

    async def __call__(self) -> Any:
        async with asyncio.timeout(self._timeout):
            conn = await self._connect(self._dsn, timeout=None, server_settings={"application_name": self._name})
            try:
                # Set afterwards, because PgBouncer refuses a login that carries any but a few settings.
                await conn.executemany("SELECT set_config($1, $2, false)", self._settings.items())
            except BaseException:
                conn.terminate()
                raise
        return conn


async def is_alive(driver: Any, idle_for: float, timeout: float) -> bool:
    """Return whether a connection still works, testing it only if it has been idle for a while.

    A test at every use would add a round trip. The timeout is for firewalls that drop a connection silently.
    """
    if driver.is_closed() or idle_for <= UNTESTED_SECONDS:
        return not driver.is_closed()
    try:
        await driver.execute("SELECT 1", timeout=timeout)
    except Exception:
        return False
    return True


@contextmanager
def as_database_errors() -> Iterator[None]:
    """Wrap asyncpg's errors in SQLAlchemy's classes, for a statement that bypasses SQLAlchemy."""
    try:
        yield
    except Exception as error:
        broke_a_constraint = str(getattr(error, "sqlstate", "")).startswith(_INTEGRITY_CLASS)
        raise (exc.IntegrityError if broke_a_constraint else exc.DBAPIError)(None, None, error) from error


def locking(club_id: int, member_id: int | None) -> str:
    """Return SQL that locks a club exclusively or, given a member, shares the club's lock and locks that member.

    A member's key is their negated id, so it never equals a club's.
    """
    if member_id is None:
        return f"SELECT pg_advisory_xact_lock({club_id:d})"
    return f"SELECT pg_advisory_xact_lock_shared({club_id:d}), pg_advisory_xact_lock({-member_id:d})"
