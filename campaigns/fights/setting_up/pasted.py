"""What was understood of a paste into Add foes, and what the GM then made of it."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.utils.translation import gettext as _

from campaigns.fights.models import Encounter
from campaigns.live import Invalid
from campaigns.models import Campaign
from campaigns.monsters.importing import records
from campaigns.monsters.importing.forms import BandForm, KeepForm
from campaigns.monsters.importing.storing import Namesakes
from campaigns.monsters.readers import NeedsUnarmored, Record, read_text
from campaigns.refusals import sentence
from combat.errors import Refusal

MOST_PASTED = 50


class Paste:
    def __init__(self, campaign: Campaign, text: str, data: QueryDict | None = None) -> None:
        reading = read_text(text, campaign.unarmored)
        if len(reading.monsters) + len(reading.skipped) > MOST_PASTED:
            raise Refusal(
                "Paste up to %(most)d stat blocks here. For more, use Import in the bestiary.",
                most=MOST_PASTED,
            )
        monsters, namesakes = reading.monsters, Namesakes(campaign.owner_id)
        self.skipped = [records.why_skipped(skipped) for skipped in reading.skipped]
        self.skipped += _typed_above(campaign, text, monsters)
        self.read_as_unarmored = campaign.unarmored if records.any_descending(monsters) else None
        self.rows = [
            BandForm(
                data,
                record,
                checks,
                prefix=f"m{index}",
                unarmored=campaign.descending_from,
                already_there=namesakes.has(record.name, record.source),
            )
            for index, (record, checks) in enumerate(
                zip(monsters, records.things_to_check(monsters), strict=True)
            )
        ]

    @property
    def any_already_there(self) -> bool:
        return any(row.already_there for row in self.rows)

    def fixed(self) -> list[Record]:
        rows = [row for row in self.rows if not row.is_left_out]
        if problems := {r.add_prefix(name): list(e) for r in rows for name, e in r.errors.items()}:
            raise Invalid(problems)
        if not rows:
            raise Refusal("Add at least one foe.")
        return [row.fixed() for row in rows]


def _typed_above(campaign: Campaign, text: str, monsters: Sequence[Record]) -> list[str]:
    """A line of foes that was in the box before the paste would otherwise pass for a heading."""
    line = text.strip().partition("\n")[0].strip()
    if not line[:1].isdigit() or any(line in record.source_text for record in monsters):
        return []
    return [_("“%(line)s” is not a stat block. Add it by itself afterwards.") % {"line": line}]


def preview(
    request: HttpRequest, campaign: Campaign, encounter: Encounter, text: str
) -> HttpResponse:
    context = {"campaign": campaign, "encounter": encounter, "text": text, "form": KeepForm()}
    try:
        context["paste"] = Paste(campaign, text)
    except NeedsUnarmored as question:
        context["question"] = sentence(question)
    return render(request, "fights/setup/pasted.html", context)
