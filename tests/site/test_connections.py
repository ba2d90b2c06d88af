import asyncio

import pytest
import uvicorn
from uvicorn.server import ServerState

from campaigns.site.connections import Impatient

PATIENCE = 0.3


async def slow_reply(scope, receive, send):
    await asyncio.sleep(2 * PATIENCE)
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


async def all_that_comes_back(*pieces):
    config = uvicorn.Config(slow_reply, timeout_keep_alive=PATIENCE, log_config=None)
    listening = await asyncio.get_running_loop().create_server(
        lambda: Impatient(config, ServerState(), {}), "127.0.0.1"
    )
    async with listening, asyncio.timeout(10):
        reader, writer = await asyncio.open_connection(*listening.sockets[0].getsockname())
        replies = b""
        for piece in pieces:
            writer.write(piece)
            replies += await reader.readuntil(b"\r\n\r\n") if piece.endswith(b"\n\n") else b""
        replies += await reader.read()
        writer.close()
    return replies.count(b"HTTP/1.1 204")


WHOLE, HALF = b"GET / HTTP/1.1\nHost: a\n\n", b"GET / HTTP/1.1\nHo"


@pytest.mark.parametrize(("pieces", "replies"), [([], 0), ([HALF], 0), ([WHOLE, WHOLE, HALF], 2)])
def test_headers_that_never_end_are_given_up_on_but_a_slow_reply_is_not(pieces, replies):
    assert asyncio.run(all_that_comes_back(*pieces)) == replies
