from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaigns import access, joining, live
from campaigns.fights import screens, services
from combat.combatants import Status


@require_safe
def show_table(request: HttpRequest, campaign_id: int) -> HttpResponse:
    """A player's one screen: their sheet, the fight or, with no seat, the view for a TV."""
    try:
        player = access.player(request, campaign_id)
    except Http404:
        return redirect("join")
    campaign = player.campaign
    characters = campaign.characters.select_related("seat").with_features()
    own = [c for c in characters if hasattr(c, "seat") and c.seat.player_id == player.pk]
    context = {
        "campaign": campaign,
        "own": own,
        "own_keys": [character.key for character in own],
        "playing": any(character.status != Status.DEAD for character in own),
        "others": [c for c in characters if c not in own and c.status != Status.DEAD],
        "claimed": player.claims.values_list("seat_id", flat=True),
        "invitation": None if own else joining.invitation(request, campaign),
        **screens.for_players(services.open_fight(campaign)),
    }
    response = live.screen(request, "campaigns/table.html", context)
    joining.remember(response, player.browser)
    return response
