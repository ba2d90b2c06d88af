"""The GM's hand on anyone's HP, status and features, in a fight or out of one."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import access, live
from campaigns.access import Actor
from campaigns.characters.forms import AidForm, AmountForm, HitPointsForm, MarkForm, RestForm
from campaigns.fights import sentences, services
from campaigns.fights.playing import in_phase
from campaigns.fights.rolling import FAIR_DICE
from campaigns.models import Campaign
from combat import care
from combat.dice import TypedDice
from combat.events import Healed
from combat.scene import Command, Scene

MOST_ROLLS_TOLD = 10


@require_safe
@login_required
def show_care(request: HttpRequest, campaign_id: int, combatant_id: str) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    scene = services.scene_of(campaign, combatant_id)
    if combatant_id not in scene.everyone:
        raise Http404
    combatant = scene.everyone[combatant_id]
    helpers = scene.side(combatant.side)
    context = {"campaign": campaign, "scene": scene, "combatant": combatant, "helpers": helpers}
    return render(request, "characters/care_panel.html", context)


@live.action
def hurt(request: HttpRequest, campaign_id: int, combatant_id: str) -> None:
    actor = access.gm(request, campaign_id)
    data = live.valid(AmountForm(request.POST)).cleaned_data
    _tend(request, actor, combatant_id, care.Hurt(combatant_id, data["amount"]))


@live.action
def heal(request: HttpRequest, campaign_id: int, combatant_id: str) -> None:
    actor = access.gm(request, campaign_id)
    data = live.valid(AmountForm(request.POST)).cleaned_data
    _tend(request, actor, combatant_id, care.Heal(combatant_id, data["amount"], data["aid"]))


@live.action
def correct_hit_points(request: HttpRequest, campaign_id: int, combatant_id: str) -> None:
    actor = access.gm(request, campaign_id)
    amount = live.valid(HitPointsForm(request.POST)).cleaned_data["amount"]
    with live.beside("amount"):
        _tend(request, actor, combatant_id, care.CorrectHitPoints(combatant_id, amount))


@live.action
def stabilise(request: HttpRequest, campaign_id: int, combatant_id: str) -> None:
    actor = access.gm(request, campaign_id)
    aid = live.valid(AidForm(request.POST)).cleaned_data["aid"]
    _tend(request, actor, combatant_id, care.Stabilise(combatant_id, aid))


@live.action
def call_dead(request: HttpRequest, campaign_id: int, combatant_id: str) -> None:
    _tend(request, access.gm(request, campaign_id), combatant_id, care.CallDead(combatant_id))


@live.action
def mark_feature(
    request: HttpRequest, campaign_id: int, combatant_id: str, feature_id: str
) -> None:
    actor = access.gm(request, campaign_id)
    spent = live.valid(MarkForm(request.POST)).cleaned_data["spent"]
    _tend(request, actor, combatant_id, care.MarkFeature(combatant_id, feature_id, spent))


@require_http_methods(["GET", "POST"])
@login_required
def rest(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    form = RestForm(request.POST or None, campaign)

    def save(campaign: Campaign) -> None:
        healing = services.rest(campaign, form.command(), TypedDice(form.typed, FAIR_DICE))
        rolls = [
            sentences.sentence(e) for e in healing if isinstance(e, Healed) and e.roll.dice.terms
        ]
        rested = _("The party has rested, and its features are ready.")
        messages.success(request, " ".join([rested, *rolls[:MOST_ROLLS_TOLD]]))

    if live.saved(request, campaign, form, save):
        return redirect(campaign)
    return render(request, "characters/rest.html", {"campaign": campaign, "form": form})


def _tend(request: HttpRequest, actor: Actor, combatant_id: str, command: Command[Scene]) -> None:
    with in_phase(request, actor) as campaign:
        services.tend(campaign, combatant_id, command, FAIR_DICE)
