import os
from wsgiref.headers import Headers

from campaigns.site.static import add_headers

HTMX = "/static/django_htmx/htmx-2.min.js"


def test_a_static_file_is_compressed_and_then_only_revalidated(phone):
    first = phone.get(HTMX)
    assert first.num_bytes_downloaded < len(first.content) / 2
    assert first.headers["Cache-Control"] == "no-cache"
    assert phone.get(HTMX, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert phone.get(HTMX, headers={"If-None-Match": 'W/"older"'}).status_code == 200


def test_an_upgrade_is_noticed_even_with_the_same_size_and_date(tmp_path):
    def etag(text):
        (file := tmp_path / "app.js").write_text(text)
        os.utime(file, (1, 1))
        add_headers(headers := Headers(), str(file), "/static/app.js")
        return headers["ETag"]

    assert etag("old") == etag("old") != etag("new")
