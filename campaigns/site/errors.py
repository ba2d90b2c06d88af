"""Says in a sentence what went wrong with the server, where that is known."""

import errno
import sys

from django.core.exceptions import NON_FIELD_ERRORS
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views import defaults

POSTGRESQL_DISK_FULL = "53100"


def explain(request: HttpRequest, status: int, title: str, sentence: str) -> HttpResponse:
    """A page, or for htmx what a refused action gives. Neither needs the database."""
    if "HX-Request" in request.headers:
        return JsonResponse({NON_FIELD_ERRORS: [sentence]}, status=status)
    page = render_to_string("site/problem.html", {"title": title, "sentence": sentence})
    return HttpResponse(page, status=status)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    if is_disk_full(error):
        sentence = _("The server's disk is full or failing. Free some space, then try again.")
        return explain(request, 507, _("Not saved"), sentence)
    if is_database_away(error):
        sentence = _("The database is not answering. Try again in a moment.")
        return explain(request, 503, _("Not available"), sentence)
    return defaults.server_error(request)


def reason_for(error: Exception) -> str:
    """For the end of a sentence in the terminal."""
    if is_disk_full(error):
        return "the disk is full or failing"
    return str(getattr(error, "strerror", error)).partition("\n")[0].rstrip(".")


def is_database_away(error: BaseException | None) -> bool:
    return (
        isinstance(error, OperationalError | InterfaceError)
        and getattr(error.__cause__, "sqlite_errorname", "") != "SQLITE_ERROR"  # a faulty query
    )


def is_disk_full(error: BaseException | None) -> bool:
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        or getattr(error, "sqlite_errorname", "").startswith(("SQLITE_FULL", "SQLITE_IOERR"))
        or getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL
        or is_disk_full(error.__cause__ or error.__context__)
    )
