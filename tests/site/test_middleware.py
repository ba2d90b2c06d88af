import pytest

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "host",
    ["localhost:8000", "127.0.0.1", "[::1]:80", "Table.local.", "192.168.1.5:8000", "100.64.0.9"],
)
def test_local_names_are_answered(client, host):
    assert client.get("/sign-in/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["example.org", "8.8.8.8", "192.168.1.5.example.org", "a.local.example.org", "local"]
)
def test_other_names_are_not(client, host):
    assert client.get("/sign-in/", headers={"Host": host}).status_code == 400


def test_a_typed_address_needs_no_last_slash(client):
    assert client.get("/sign-in").url == "/sign-in/"


def test_pages_are_locked_down(client):
    headers = client.get("/sign-in/").headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert client.get("/no/such/page/").headers["Cache-Control"] == "no-store"
