"""The real server with three more routes, to try streams and bodies apart from any game.

Run as a script, it stands in for manage.py.
"""

import hashlib
import sys
from pathlib import Path

COMMAND = (sys.executable, __file__)


def routes():
    from django.db import transaction
    from django.http import HttpResponse, JsonResponse
    from django.urls import path
    from django.views.decorators.csrf import csrf_exempt

    from campaigns.site import addresses, streams
    from campaigns.site.models import Invitation

    def act(request, campaign):
        with transaction.atomic():
            if "poke" in request.GET:
                streams.poke(campaign, int(request.GET["poke"]))
            if "hang_up" in request.GET:
                streams.hang_up(campaign)
            if "write" in request.GET:
                Invitation.objects.bulk_create(Invitation(name="x" * 100) for _ in range(50))
            transaction.set_rollback("roll_back" in request.GET)
        return HttpResponse(str(Invitation.objects.count()))

    def watch(request, campaign):
        act(request, campaign)  # as if someone acted just after the view had read version 1
        return streams.stream(campaign, 1, request.GET.get("client", "a phone"))

    @csrf_exempt
    def echo(request, **_):
        return JsonResponse(
            {
                "sha256": hashlib.sha256(request.read()).hexdigest(),
                "client": addresses.client_address(request),
                "table": addresses.table_addresses(request),
            }
        )

    return [
        path("rig/<int:campaign>/act/", act),
        path("rig/<int:campaign>/watch/", watch),
        path("rig/echo/", echo),
        path("rig/upload/", echo),
    ]


if __name__ == "__main__":
    import os

    import django

    sys.path[0] = str(Path(__file__).resolve().parents[2])
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.site.settings"
    django.setup()

    from campaigns.site import cli, urls

    urls.urlpatterns[:0] = routes()
    cli.main()
