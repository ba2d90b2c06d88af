import shutil
from contextlib import closing

import pytest

from tests.server import Server
from tests.site import rig
from tests.site.helpers import SQLITE, browser


@pytest.fixture(scope="session")
def rigged():
    with Server(command=rig.COMMAND) as server:
        yield server


@pytest.fixture
def phone(rigged):
    with browser(rigged.url) as client:
        yield client


@pytest.fixture(scope="session")
def used_folder():
    with Server(SQLITE) as server:
        server.stop()
        yield server.data


@pytest.fixture
def laptop(used_folder):
    """A stopped server on SQLite that has been run once."""
    with closing(Server(SQLITE, command=rig.COMMAND)) as server:
        shutil.copytree(used_folder, server.data)
        server.database = server.data / "quickfray.sqlite3"
        yield server
