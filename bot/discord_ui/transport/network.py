"""The way to Discord: the host's proxy, and what to tell the host when a request does not get through."""

import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from typing import TypedDict

import aiohttp

from bot.config import Proxy
from bot.discord_ui.transport import bans
from bot.discord_ui.transport.delivery import NETWORK_ERRORS

_OUT_OF_DATE = (9, 10)
"""OpenSSL's codes for a certificate that is not valid yet, and for one that has expired."""


class ProxyOptions(TypedDict, total=False):
    """The keyword arguments that discord.py's client and aiohttp's requests both take."""

    proxy: str
    proxy_auth: aiohttp.BasicAuth


def through(proxy: Proxy | None) -> ProxyOptions:
    if proxy is None:
        return {}
    if proxy.login is None:
        return {"proxy": proxy.url}
    return {"proxy": proxy.url, "proxy_auth": aiohttp.BasicAuth(*proxy.login, encoding="utf-8")}


def explain(error: BaseException, proxy: Proxy | None) -> str:
    """Say why a request failed with one of `NETWORK_ERRORS`, and how to mend it."""
    match error:
        case aiohttp.ClientConnectorCertificateError(certificate_error=ssl.SSLCertVerificationError() as refusal):
            remedy = (
                "check this machine's date and time"
                if refusal.verify_code in _OUT_OF_DATE
                else "install the system's CA certificates or, if a proxy or an antivirus inspects HTTPS, "
                "set SSL_CERT_FILE in the environment to its CA's file"
            )
            return f"Python does not trust the certificate of {error.host} ({refusal.verify_message}); {remedy}."
        case aiohttp.ClientHttpProxyError(status=HTTPStatus.PROXY_AUTHENTICATION_REQUIRED):
            return "The proxy did not accept the login; check the user and the password in HTTPS_PROXY."
        case aiohttp.ClientHttpProxyError():
            return f"The proxy answered {error.status}; let it connect to discord.com and *.discord.gg."
        case aiohttp.WSServerHandshakeError():
            return f"Discord's gateway answered {error.status}; if that lasts, see that no firewall blocks WebSockets."
        case bans.BannedError():
            return bans.DISCONNECTED
        case _:
            cause = str(error) or "it took too long"
            if proxy:
                return f"Discord cannot be reached through {proxy.url} ({cause}); check that proxy and HTTPS_PROXY."
            return f"Discord cannot be reached ({cause}); check the network, or set HTTPS_PROXY to an HTTP proxy."


@contextmanager
def explaining_shard_errors(proxy: Proxy | None) -> Iterator[None]:
    """While the block runs, put `explain`'s sentence in place of the traceback that discord.py logs for a shard."""

    def reword(record: logging.LogRecord) -> bool:
        if record.exc_info and isinstance(error := record.exc_info[1], NETWORK_ERRORS):
            record.msg, record.args = "%s (%s)", (explain(error, proxy), record.getMessage())
            record.exc_info = None
        return True

    shard_log = logging.getLogger("discord.shard")
    shard_log.addFilter(reword)
    try:
        yield
    finally:
        shard_log.removeFilter(reword)
