"""Opens the database in QUICKFRAY_DATA as `serve` would, and finishes every campaign's fight.

The test runs this in a process of its own, since the suite's Django has another database.
"""

import os
import sys

import django

if __name__ == "__main__":
    if "PYTEST_CURRENT_TEST" not in os.environ:
        sys.exit("This would play out real campaigns, so only the tests run it.")
    django.setup()

    from django.test.utils import setup_test_environment

    from campaigns.models import Campaign
    from campaigns.site import database
    from tests.formats.finishing import finish
    from tests.transfer.helpers import Loaded

    setup_test_environment()
    database.prepare()
    for campaign in Campaign.objects.all():
        cast = Loaded(campaign)
        seated = cast.stranger
        seated.client.cookies["quickfray_player"] = campaign.players.get().browser
        seated.reads("edit_sheet", "c1")
        finish(cast)
        print(campaign.name)
