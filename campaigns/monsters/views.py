"""A GM's bestiary. It is the same from each of their campaigns, but shown in that one's numbers."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from campaigns import access, live
from campaigns.characters import sheets
from campaigns.monsters import bestiary
from campaigns.monsters.forms import MonsterForm
from campaigns.monsters.models import Monster
from campaigns.writing import writing

PAGE_SIZE = 50


@require_safe
@login_required
def browse_bestiary(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    query = request.GET.get("q", "")
    monsters = Monster.objects.open_to(campaign.owner_id).named_like(query).whole()
    page = Paginator(monsters, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"campaign": campaign, "page": page, "query": query}
    return live.screen(request, "monsters/bestiary.html", context)


@require_http_methods(["GET", "POST"])
@login_required
def edit_monster(
    request: HttpRequest, campaign_id: int, monster_id: int | None = None
) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    own = Monster.objects.filter(owner=campaign.owner_id)
    monster = get_object_or_404(own, pk=monster_id) if monster_id else Monster(owner=campaign.owner)
    form = MonsterForm(request.POST or None, instance=monster, unarmored=campaign.descending_from)
    if live.saved(request, campaign, form, lambda campaign: form.save()):
        messages.success(request, _("%(name)s is in your bestiary.") % {"name": monster.name})
        return redirect("bestiary", campaign.pk)
    return render(request, "monsters/edit.html", {"campaign": campaign, "form": form})


@live.action
def copy_monster(request: HttpRequest, campaign_id: int, monster_id: int) -> HttpResponse:
    with writing(access.gm(request, campaign_id).campaign, request) as campaign:
        monster = get_object_or_404(Monster.objects.open_to(campaign.owner_id), pk=monster_id)
        twin = bestiary.copy(monster, monster.name, campaign.owner_id)
    return live.go_to(request, reverse("edit_monster", args=[campaign_id, twin.pk]))


@live.action
def delete_monster(request: HttpRequest, campaign_id: int, monster_id: int) -> HttpResponse:
    with writing(access.gm(request, campaign_id).campaign, request) as campaign:
        get_object_or_404(Monster, owner=campaign.owner_id, pk=monster_id).delete()
    return live.go_to(request, reverse("bestiary", args=[campaign_id]))


@live.action
def make_follower(request: HttpRequest, campaign_id: int, monster_id: int) -> HttpResponse:
    with writing(access.gm(request, campaign_id).campaign, request) as campaign:
        monster = get_object_or_404(Monster.objects.open_to(campaign.owner_id), pk=monster_id)
        sheets.create_follower(campaign, monster.stat_block())
    return live.go_to(request, campaign.get_absolute_url())
