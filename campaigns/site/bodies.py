"""Reads a request's body on the event loop, so that a stalled upload holds no thread."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import IO

from a2wsgi.asgi_typing import HTTPScope, Receive
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from campaigns.site.errors import explain

MB = 1024 * 1024
ORDINARY_LIMIT = 1 * MB
UPLOAD_LIMIT = 21 * MB  # a file of 20, and the form around it
CAMPAIGN_FILE_LIMIT = 101 * MB
SECONDS_OF_SILENCE = 30
ERROR_KEY = "quickfray.body_error"


class TooLarge(Exception):
    def __init__(self, limit: int) -> None:
        self.limit = limit


class Abandoned(Exception):
    """The client left, or fell silent, before the end of its body."""


async def read_body(
    scope: HTTPScope, receive: Receive, body: IO[bytes], signed_in: Callable[[], Awaitable[bool]]
) -> None:
    limit = limit_for(scope["path"])
    if limit > ORDINARY_LIMIT and not await signed_in():
        limit = ORDINARY_LIMIT
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        raise TooLarge(limit)
    more = True
    while more:
        chunk, more = await next_chunk(receive)
        if body.tell() + len(chunk) > limit:
            raise TooLarge(limit)
        body.write(chunk)


def limit_for(path: str) -> int:
    if path == "/campaigns/upload/":
        return CAMPAIGN_FILE_LIMIT
    return UPLOAD_LIMIT if path.endswith("/upload/") else ORDINARY_LIMIT


async def next_chunk(receive: Receive) -> tuple[bytes, bool]:
    try:
        async with asyncio.timeout(SECONDS_OF_SILENCE):
            event = await receive()
    except TimeoutError:
        raise Abandoned from None
    if event["type"] != "http.request":
        raise Abandoned
    return event.get("body", b""), event.get("more_body", False)


def refuse_body(request: HttpRequest, error: TooLarge | OSError) -> HttpResponse:
    if isinstance(error, OSError):
        raise error
    megabytes = max(1, error.limit // MB - 1)  # an upload's last megabyte is for its form
    sentence = _("That is more than the %(size)d MB that can be sent here.") % {"size": megabytes}
    return explain(request, 413, _("Too large"), sentence)
