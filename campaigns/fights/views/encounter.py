"""Choosing the foes: before a fight, or as reinforcements once it has begun."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.fights import foes, pasted, screens, services
from campaigns.fights.forms import (
    FAIR_DICE,
    AddFoesForm,
    EncounterForm,
    FoeCountForm,
    FoeForm,
)
from campaigns.fights.models import Encounter, Fight, FoeGroup
from campaigns.fights.typed_line import LineBeingTyped
from campaigns.live import action, beside, valid
from campaigns.monsters.readers import looks_like_stat_block
from campaigns.writing import writing
from combat.errors import Refusal
from combat.monsters import Reinforce


@require_safe
@login_required
def suggest_foes(request: HttpRequest, campaign_id: int, encounter_id: int) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    encounter = get_object_or_404(campaign.encounters, pk=encounter_id)
    context: dict[str, object] = {"campaign": campaign, "encounter": encounter}
    text, typed = request.GET.get("foes", ""), []
    with suppress(Refusal):
        line = LineBeingTyped(campaign, "" if looks_like_stat_block(text) else text)
        context["suggestions"] = line.suggestions()
        matches = line.groups(dice=None)
        foes.check_size(encounter, [*encounter.groups.all(), *matches])
        typed = matches
    if not _has_begun(encounter):
        context |= screens.setting_up(campaign, encounter, typed)
    return render(request, "fights/setup/suggestions.html", context)


@require_safe
@login_required
def show_foe_form(
    request: HttpRequest, campaign_id: int, encounter_id: int, group_id: int | None = None
) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    encounter = get_object_or_404(campaign.encounters, pk=encounter_id)
    group = (
        get_object_or_404(encounter.groups, pk=group_id)
        if group_id
        else FoeGroup(encounter=encounter)
    )
    form = FoeForm(None, group, unarmored=campaign.descending_from)
    context = {"campaign": campaign, "encounter": encounter, "form": form}
    return render(request, "fights/setup/foe_form.html", context)


@action
def add_foes(request: HttpRequest, campaign_id: int, encounter_id: int) -> HttpResponse | None:
    campaign = access.gm(request, campaign_id).campaign
    if looks_like_stat_block(text := request.POST.get("foes", "")):
        encounter = get_object_or_404(campaign.encounters, pk=encounter_id)
        with beside("foes"):
            return pasted.preview(request, campaign, encounter, text)
    with editing(request, campaign_id, encounter_id) as encounter, beside("foes"):
        bring_in(encounter, valid(AddFoesForm(request.POST, encounter)).cleaned_data["foes"])
    return None


@action
def add_other_foe(request: HttpRequest, campaign_id: int, encounter_id: int) -> None:
    with editing(request, campaign_id, encounter_id) as encounter, beside("count"):
        form = FoeForm(
            request.POST,
            FoeGroup(encounter=encounter),
            unarmored=encounter.campaign.descending_from,
        )
        bring_in(encounter, [valid(form).group()])


@action
def change_foe(request: HttpRequest, campaign_id: int, encounter_id: int, group_id: int) -> None:
    with _editing_group(request, campaign_id, encounter_id, group_id) as group:
        unarmored = group.encounter.campaign.descending_from
        valid(FoeForm(request.POST, group, unarmored=unarmored)).group().save()


@action
def count_foes(request: HttpRequest, campaign_id: int, encounter_id: int, group_id: int) -> None:
    with _editing_group(request, campaign_id, encounter_id, group_id) as group:
        valid(FoeCountForm(request.POST, instance=group)).save()


@action
def remove_foes(request: HttpRequest, campaign_id: int, encounter_id: int, group_id: int) -> None:
    with _editing_group(request, campaign_id, encounter_id, group_id) as group:
        group.delete()


@action
def change_encounter(request: HttpRequest, campaign_id: int, encounter_id: int) -> None:
    with editing(request, campaign_id, encounter_id) as encounter:
        valid(EncounterForm(request.POST, encounter)).save()


@contextmanager
def editing(request: HttpRequest, campaign_id: int, encounter_id: int) -> Iterator[Encounter]:
    with writing(access.gm(request, campaign_id).campaign, request) as campaign:
        encounter = campaign.encounters.filter(pk=encounter_id).first()
        if encounter is None:
            raise Refusal("That encounter is gone. This screen is now current.")
        yield encounter


@contextmanager
def _editing_group(
    request: HttpRequest, campaign_id: int, encounter_id: int, group_id: int
) -> Iterator[FoeGroup]:
    with editing(request, campaign_id, encounter_id) as encounter:
        group = encounter.groups.filter(pk=group_id).first()
        if group is None:
            raise Refusal("Those foes have been removed. This screen is now current.")
        refuse_if_begun(encounter)
        yield group
        with beside("count"):
            foes.check_size(encounter, list(encounter.groups.all()))


def refuse_if_begun(encounter: Encounter) -> None:
    if _has_begun(encounter):
        raise Refusal("The fight has begun, so those foes can no longer be changed.")


def bring_in(encounter: Encounter, groups: list[FoeGroup]) -> None:
    if _has_begun(encounter):
        bands = tuple(group.band() for group in groups)
        services.play(encounter.campaign, Reinforce(bands, encounter.rolls_hit_points), FAIR_DICE)
    else:
        foes.add(encounter, groups)


def _has_begun(encounter: Encounter) -> bool:
    return Fight.objects.filter(encounter=encounter).exclude(state={}).exists()
