from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from campaigns import access
from campaigns.fights.charts import BalanceChart
from campaigns.fights.lineups import Lineup
from campaigns.fights.models import FoeGroup
from campaigns.fights.setting_up import foes
from campaigns.fights.setting_up.editing import editing, refuse_if_begun
from campaigns.fights.setting_up.forms import FoeCountForm
from campaigns.live import action, valid
from campaigns.monsters import bestiary
from campaigns.monsters.models import Monster
from combat import odds
from combat.monsters import individuals


@require_safe
@login_required
def show_balancer(request: HttpRequest, campaign_id: int, encounter_id: int) -> HttpResponse:
    campaign = access.gm(request, campaign_id).campaign
    encounter = get_object_or_404(campaign.encounters, pk=encounter_id)
    first = encounter.groups.exclude(monster=None).values_list("monster__name", flat=True).first()
    name = request.GET.get("monster", first or "")
    monster = next(iter(bestiary.best_matches(campaign.owner_id, name, most=1)), None)
    lineup = Lineup(campaign.characters.present().combatants(), (), encounter, campaign.house_rules)
    context = {"campaign": campaign, "encounter": encounter, "name": name, "monster": monster}
    if monster and lineup.party_bonus:
        others = [group.band() for group in encounter.groups.exclude(monster=monster).in_full()]
        balance = odds.balance(
            lineup.party, monster.stat_block(), *lineup.terms, individuals(others)
        )
        context |= {"chart": BalanceChart(balance), "others": others}
    part = "#chart" if "monster" in request.GET else ""
    return render(request, f"fights/odds/balancer.html{part}", context)


@action
def take_that_many(
    request: HttpRequest, campaign_id: int, encounter_id: int, monster_id: int
) -> None:
    with editing(request, campaign_id, encounter_id) as encounter:
        refuse_if_begun(encounter)
        monsters = Monster.objects.open_to(encounter.campaign.owner_id)
        monster = get_object_or_404(monsters, pk=monster_id)
        group = encounter.groups.filter(monster=monster).first() or FoeGroup.like(monster)
        group.encounter = encounter
        valid(FoeCountForm(request.POST, instance=group)).save()
        foes.check_size(encounter, list(encounter.groups.all()))
