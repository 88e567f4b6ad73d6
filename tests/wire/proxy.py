"""An HTTP proxy on loopback that is the only way to the stand-in."""

import asyncio
import ssl
import subprocess
from base64 import b64encode
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import quote, urlsplit

from tests.postgres import free_port

USER, PASSWORD = "golf", "top/secret-Ł"
_MAKE_CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout proxy.key -out proxy.pem "
    "-subj /CN=golf -addext subjectAltName=IP:127.0.0.1 -addext keyUsage=digitalSignature,keyCertSign"
)


class TlsProxy:
    """It asks for a login, answers CONNECT, and ends the TLS itself with a self-signed certificate, as offices do.

    The stand-in is given an address at which nothing listens, so a request that goes round the proxy fails.
    """

    def __init__(self, discord):
        self._discord, self._port = discord, urlsplit(discord.api_url).port
        self.refusal = None
        """The HTTP status that every CONNECT meets."""

    async def __aenter__(self):
        subprocess.run(_MAKE_CERTIFICATE.split(), check=True, capture_output=True)
        self.certificate = Path("proxy.pem").absolute()
        self._tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._tls.load_cert_chain("proxy.pem", "proxy.key")
        self._server = await asyncio.start_server(self._tunnel, "127.0.0.1", 0)
        self.address, hidden = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}", f"127.0.0.1:{free_port()}"
        self.url = f"http://{USER}:{quote(PASSWORD, safe='')}@{self.address}"
        self._discord.api_url, self._discord.gateway_url = f"https://{hidden}/api/v10", f"wss://{hidden}"
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _tunnel(self, client, to_client):
        with closing(to_client), suppress(OSError, asyncio.IncompleteReadError):
            request = await client.readuntil(b"\r\n\r\n")
            status = self.refusal or (200 if b64encode(f"{USER}:{PASSWORD}".encode()) in request else 407)
            to_client.write(f"HTTP/1.1 {status} Proxy\r\n\r\n".encode())
            if status == 200:
                await to_client.start_tls(self._tls)
                server, to_server = await asyncio.open_connection("127.0.0.1", self._port)
                await asyncio.gather(_carry(client, to_server), _carry(server, to_client))


async def _carry(source, sink):
    with closing(sink), suppress(OSError):
        while data := await source.read(65536):
            sink.write(data)
