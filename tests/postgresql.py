"""A temporary PostgreSQL cluster on loopback.

`python -m tests.postgresql COMMAND` runs a command with QUICKFRAY_TEST_DATABASE_URL naming one.
"""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

from tests.server import free_port


def find_pg_ctl() -> str | None:
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return shutil.which("pg_ctl", path=os.pathsep.join([os.environ["PATH"], *map(str, debian)]))


class Cluster:
    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="quickfray-postgresql-"))
        # PostgreSQL will not run as root.
        self.user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self.port, password = free_port(), secrets.token_hex()
        self.url = f"postgres://postgres:{password}@127.0.0.1:{self.port}/postgres"
        (self.folder / "password").write_text(password)
        self.pg_ctl(
            "init", "-o", "-U postgres -A scram-sha-256 --pwfile password -E UTF8 --no-sync"
        )
        self.start()
        return self

    def __exit__(self, *exception: object) -> None:
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self.pg_ctl("start", "-l", "log", "-o", f"-h 127.0.0.1 -p {self.port} -k ''")

    def stop(self) -> None:
        self.pg_ctl("stop")

    def pg_ctl(self, *arguments: str) -> None:
        command = [find_pg_ctl() or "pg_ctl", *arguments, "--silent", "-D", "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True)


if __name__ == "__main__":
    with Cluster() as cluster:
        env = os.environ | {"QUICKFRAY_TEST_DATABASE_URL": cluster.url}
        sys.exit(subprocess.run(sys.argv[1:], env=env).returncode)
