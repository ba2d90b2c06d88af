import pytest

from campaigns.site import environment


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" https://Fray.Example.org/ ", "https://fray.example.org"),
        ("https://fray.example.org:443", "https://fray.example.org"),
        ("https://fray.example.org:8443", "https://fray.example.org:8443"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
    ],
)
def test_the_url_is_spelled_as_browsers_send_it(monkeypatch, typed, origin):
    monkeypatch.setenv("QUICKFRAY_URL", typed)
    assert environment.public_url() == origin


@pytest.mark.parametrize("typed", ["a.org", "http://a.org", "https://a.org/x", "https://a.org:x"])
def test_a_bad_url(monkeypatch, typed):
    monkeypatch.setenv("QUICKFRAY_URL", typed)
    with pytest.raises(SystemExit, match="QUICKFRAY_URL must look like"):
        environment.public_url()


@pytest.mark.parametrize("typed", ["nonsense", "mysql://u:p@h/d", "sqlite://:memory:", "redis://h"])
def test_a_bad_database_url(typed):
    with pytest.raises(SystemExit, match="DATABASE_URL must look like"):
        environment.parse_database_url(typed)


def test_hosting_needs_a_real_key(monkeypatch, tmp_path):
    monkeypatch.setenv("QUICKFRAY_SECRET_KEY", "paste-the-key-here")
    with pytest.raises(SystemExit, match="Set QUICKFRAY_SECRET_KEY"):
        environment.secret_key(tmp_path, hosted=True)
