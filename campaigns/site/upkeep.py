"""What a running server does for itself, when it starts and then every hour."""

import logging
import time
from typing import NoReturn

from django.contrib.sessions.backends.db import SessionStore
from django.core.management import CommandError
from django.db import Error, connection

from campaigns.monsters.importing import uploads
from campaigns.site import backups

HOUR = 60 * 60

logger = logging.getLogger(__name__)


def keep_up() -> None:
    try:
        if connection.vendor == "sqlite":
            backups.daily()
        SessionStore.clear_expired()
        uploads.clear_expired()
    except (CommandError, Error) as error:
        logger.warning("%s", error)
    finally:
        connection.close()


def keep_up_forever() -> NoReturn:
    while True:
        time.sleep(HOUR)
        keep_up()
