"""A throwaway PostgreSQL server on loopback.

`python -m tests.postgres COMMAND...` runs a command with one, and gives it the URL in GOLF_TEST_POSTGRES.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from urllib.parse import urlsplit

import asyncpg

PGBOUNCER = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
_USER = "nobody" if os.geteuid() == 0 else None  # neither PostgreSQL nor PgBouncer will run as root


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_pg_ctl():
    return shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)


@asynccontextmanager
async def new_database(server, template=None, encoding=None):
    """The URL of a new database on that server, empty or copied from the one named. It is dropped afterwards."""
    name, admin = f"golf_{secrets.token_hex(6)}", await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name} TEMPLATE {template or 'DEFAULT'} ENCODING {encoding or 'DEFAULT'}")
    try:
        yield f"{server.rpartition('/')[0]}/{name}"
    finally:
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await admin.close()


@contextmanager
def pooled(url, mode, password):
    """The port of a PgBouncer in front of that database. It asks for this password."""
    server, port = urlsplit(url), free_port()
    login = f"user={server.username}" + (f" password={server.password}" if server.password else "")
    with TemporaryDirectory(prefix="golf-pgbouncer-") as folder:
        Path(folder, "users").write_text(f'"golf" "{password}"\n')
        Path(folder, "ini").write_text(
            f"[databases]\ngolf = host={server.hostname} port={server.port or 5432} dbname={server.path[1:]} {login}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"pool_mode = {mode}\nauth_type = scram-sha-256\nauth_file = users\n"
        )
        if _USER:
            shutil.chown(folder, _USER)
        with subprocess.Popen([PGBOUNCER, "-q", "ini"], cwd=folder, user=_USER) as pooler:
            try:
                while not _is_listening(port):
                    assert pooler.poll() is None, "PgBouncer did not start"
                    time.sleep(0.01)
                yield port
            finally:
                pooler.kill()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Cluster:
    def __enter__(self):
        self.folder, port = Path(mkdtemp(prefix="golf-postgres-")), free_port()
        self.url = f"postgresql://golf@127.0.0.1:{port}/postgres"
        self._options = f"-p {port} -h 127.0.0.1 -k {self.folder}"
        if _USER:
            shutil.chown(self.folder, _USER)
        self._control("initdb", "-o", "-A trust -U golf -E UTF8 --no-locale")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _control(self, *arguments):
        command = [find_pg_ctl(), "-s", "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, user=_USER, cwd=self.folder, stdout=subprocess.DEVNULL)

    def start(self):
        self._control("start", "-l", self.folder / "log", "-o", self._options)

    def stop(self):
        self._control("stop", "-m", "immediate")


if __name__ == "__main__":
    with Cluster() as cluster:
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, "GOLF_TEST_POSTGRES": cluster.url}).returncode)
