from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from django.core.management.commands import makemessages

import campaigns
import combat
from combat.errors import Refusal


class Command(makemessages.Command):
    """Also extracts the sentences of refusals, which plain Python raises without gettext."""

    def handle(self, *args: Any, **options: Any) -> None:
        for package in (campaigns, combat):
            for module in walk_packages(package.__path__, f"{package.__name__}."):
                if module.name != "campaigns.site.listener":  # it needs the postgres extra
                    import_module(module.name)
        keywords = [f"--keyword={name}" for name in family(Refusal)]
        self.xgettext_options = [*self.xgettext_options, *keywords]
        options["ignore_patterns"] += ["benchmarks", "docs", "tests"]
        super().handle(*args, **options)


def family(refusal: type[Refusal]) -> list[str]:
    return [refusal.__name__, *(name for kind in refusal.__subclasses__() for name in family(kind))]
