"""The real `manage.py serve`, on a free loopback port, for tests and benchmarks.

with Server() as server:
    httpx.get(server.sign_in_link)
"""

import os
import re
import secrets
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

MANAGE = (sys.executable, str(Path(__file__).resolve().parent.parent / "manage.py"))
POSTGRESQL = os.environ.get("QUICKFRAY_TEST_DATABASE_URL", "")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def new_postgresql_database(cluster_url: str = POSTGRESQL) -> Iterator[str]:
    import psycopg

    name = f"quickfray_test_{secrets.token_hex(6)}"
    with psycopg.connect(cluster_url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
    try:
        yield urlsplit(cluster_url)._replace(path=f"/{name}").geturl()
    finally:
        with psycopg.connect(cluster_url, autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


class Server:
    """Has a temporary data folder, and a new PostgreSQL database if the suite is run on one.

    `env` overrides either; {"DATABASE_URL": ""} asks for SQLite whatever the suite is run on.
    """

    def __init__(
        self, env: Mapping[str, str] | None = None, command: Sequence[str] = MANAGE
    ) -> None:
        self._cleanup = ExitStack()
        self._folder = Path(self._cleanup.enter_context(tempfile.TemporaryDirectory()))
        self.command = command
        self.env = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("QUICKFRAY_", "DATABASE_URL", "DJANGO_"))
        }
        self.env |= {"QUICKFRAY_DATA": str(self._folder / "data"), **(env or {})}
        if POSTGRESQL and "DATABASE_URL" not in self.env:
            self.env["DATABASE_URL"] = self._cleanup.enter_context(new_postgresql_database())
        self.data = Path(self.env["QUICKFRAY_DATA"])
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.sign_in_link = ""

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    @property
    def output(self) -> str:
        """All that the server has printed or logged since it last started."""
        return (self._folder / "output").read_text()

    @property
    def serve_arguments(self) -> list[str]:
        return ["serve", "--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]

    def start(self) -> None:
        """Start, or start again on the same port and data. The sign-in link is new each time."""
        with (self._folder / "output").open("w") as output:
            self.process = subprocess.Popen(
                [*self.command, *self.serve_arguments],
                env=self.env,
                cwd=self._folder,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        self._cleanup.callback(self.kill)
        deadline = time.monotonic() + 60
        while "Ctrl-C" not in self.output:
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.sign_in_link = re.findall(r"https?://\S+", self.output)[0]

    def stop(self) -> int:
        """Stop as Ctrl-C would, and give the exit status."""
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        return self.process.wait(timeout=20)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def close(self) -> None:
        """Kill the server, if it is running, and delete its data."""
        self._cleanup.close()

    def manage(self, *arguments: str) -> subprocess.CompletedProcess[str]:
        """Run another command on this server's data."""
        return subprocess.run(
            [*self.command, *arguments],
            env=self.env,
            cwd=self._folder,
            capture_output=True,
            text=True,
            timeout=60,
        )
