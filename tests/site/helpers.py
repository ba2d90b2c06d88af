import re
import sqlite3
import time
from contextlib import closing, contextmanager

import httpx

KEY = "a-key-for-tests-only-0123456789-abcdefghijklmnopqrstuvwxyz"
HOSTED = {"QUICKFRAY_URL": "https://fray.test", "QUICKFRAY_SECRET_KEY": KEY}
SQLITE = {"DATABASE_URL": ""}
PASSWORD = "five goblins at the gate"


def browser(url, **options):
    return httpx.Client(base_url=url, trust_env=False, timeout=15, **options)


def submit(client, path, **fields):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', client.get(path).text)[1]
    host = client.headers.get("Host") or client.base_url.netloc.decode()
    origin = f"{client.base_url.scheme}://{host}"
    return client.post(
        path, data={"csrfmiddlewaretoken": token, **fields}, headers={"Origin": origin}
    )


@contextmanager
def watching(client, path="/rig/1/watch/"):
    """The versions that a stream sends, as they come."""
    with client.stream("GET", path) as response:
        assert response.headers["Content-Type"] == "text/event-stream"
        yield versions(response)


def versions(response):
    deadline = time.monotonic() + 30  # heartbeats would keep a failing test waiting for ever
    for line in response.iter_lines():
        assert time.monotonic() < deadline
        if line.startswith("data: "):
            yield int(line.removeprefix("data: "))


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def sql(file, statement):
    with closing(sqlite3.connect(file)) as database, database:
        return database.execute(statement).fetchall()


def refusal(result):
    """The one sentence with which a command failed."""
    assert result.returncode == 1
    (sentence,) = result.stderr.splitlines()
    return sentence
