import hashlib
from pathlib import Path
from wsgiref.headers import Headers


def add_headers(headers: Headers, path: str, url: str) -> None:
    """Browsers keep a static file, and ask each time whether an upgrade has changed it."""
    headers["Cache-Control"] = "no-cache"
    # Weak already, or GZipMiddleware would weaken it and WhiteNoise would not know it again.
    headers["ETag"] = f'W/"{hashlib.sha256(Path(path).read_bytes()).hexdigest()[:16]}"'
