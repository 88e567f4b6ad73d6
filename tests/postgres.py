"""A throwaway PostgreSQL server on loopback.

`python -m tests.postgres COMMAND...` runs a command with one, and gives it the URL in GOLF_TEST_POSTGRES.
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import mkdtemp

import asyncpg


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def find_pg_ctl():
    return shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)


@asynccontextmanager
async def new_database(server):
    """The URL of an empty database on that server, which is dropped afterwards."""
    name, admin = f"golf_{secrets.token_hex(6)}", await asyncpg.connect(server)
    await admin.execute(f"CREATE DATABASE {name}")
    try:
        yield f"{server.rpartition('/')[0]}/{name}"
    finally:
        await admin.execute(f"DROP DATABASE {name} WITH (FORCE)")
        await admin.close()


class Cluster:
    def __enter__(self):
        self.folder, port = Path(mkdtemp(prefix="golf-postgres-")), free_port()
        self.url = f"postgresql://golf@127.0.0.1:{port}/postgres"
        self._options = f"-p {port} -h 127.0.0.1 -k {self.folder}"
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
        if self._user:
            shutil.chown(self.folder, self._user)
        self._control("initdb", "-o", "-A trust -U golf -E UTF8 --no-locale")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def _control(self, *arguments):
        command = [find_pg_ctl(), "-s", "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, user=self._user, cwd=self.folder, stdout=subprocess.DEVNULL)

    def start(self):
        self._control("start", "-l", self.folder / "log", "-o", self._options)

    def stop(self):
        self._control("stop", "-m", "immediate")


if __name__ == "__main__":
    with Cluster() as cluster:
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, "GOLF_TEST_POSTGRES": cluster.url}).returncode)
