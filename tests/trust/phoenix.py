"""Stands in for manage.py. It runs the command in a child, and again on each SIGUSR1.

Importing is most of the time that the server takes to start, and this does it once.
"""

import os
import signal
import sys
from pathlib import Path

COMMAND = (sys.executable, __file__)

if __name__ == "__main__":
    import django

    sys.path[0] = str(Path(__file__).resolve().parents[2])
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.site.settings"
    django.setup()

    from django.template.loader import get_template
    from django.urls import reverse

    from campaigns.site import cli
    from campaigns.site.management.commands import serve  # noqa: F401

    reverse("home")
    for file in Path(sys.path[0], "templates").rglob("*.html"):
        get_template(file.relative_to(Path(sys.path[0], "templates")).as_posix())
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
    while os.fork():
        signal.sigwait([signal.SIGUSR1])
        os.wait()
    cli.main()
