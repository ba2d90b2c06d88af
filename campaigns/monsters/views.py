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
from campaigns.models import Campaign
from campaigns.monsters import bestiary
from campaigns.monsters.forms import MonsterForm, SearchForm
from campaigns.monsters.importing import exporting, pages
from campaigns.monsters.models import Monster
from campaigns.writing import writing

PAGE_SIZE = 50


@require_safe
@login_required
def browse_bestiary(request: HttpRequest, campaign_id: int) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    search = SearchForm(request.GET, campaign.owner_id)
    page = Paginator(search.found().whole(), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"campaign": campaign, "page": page, "search": search}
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


@require_http_methods(["GET", "POST"])
@login_required
def upload_monsters(request: HttpRequest, campaign_id: int) -> HttpResponse:
    return pages.take_upload(request, _shelf(access.gm(request, campaign_id).campaign))


@require_http_methods(["GET", "POST"])
@login_required
def preview_upload(request: HttpRequest, campaign_id: int, upload_id: int) -> HttpResponse:
    shelf = _shelf(access.gm(request, campaign_id).campaign)
    return pages.preview_upload(request, shelf, upload_id)


@require_safe
@login_required
def export_monsters(
    request: HttpRequest, campaign_id: int, whose: str, suffix: str
) -> HttpResponse:
    gm_id = access.gm(request, campaign_id).campaign.owner_id
    monsters = Monster.objects.open_to(gm_id)
    wanted = monsters.filter(owner=gm_id) if whose == "my" else monsters
    return exporting.download(wanted, f"{whose}-monsters", suffix)


def _shelf(campaign: Campaign) -> pages.Shelf:
    return pages.Shelf(reverse("bestiary", args=[campaign.pk]), "base.html", campaign)
