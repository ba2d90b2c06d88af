"""Taking, claiming and freeing seats. Call these while writing to the campaign."""

from collections.abc import Iterable

from django.db.models import QuerySet

from campaigns.characters.models import Character, Claim, Seat
from campaigns.models import Campaign, Player
from campaigns.site import streams
from combat.combatants import Status
from combat.errors import Refusal

MOST_SEATS_A_PHONE = 8
MOST_CLAIMS = 20


def take(player: Player, character: Character) -> None:
    holder = Seat.objects.filter(character=character).first()
    if holder and holder.player_id != player.pk:
        raise Refusal("Someone has just taken %(name)s.", name=character.name)
    if not holder:
        _check_room(player)
        Seat.objects.create(character=character, player=player)


def claim(player: Player, character: Character) -> None:
    seat = Seat.objects.filter(character=character).exclude(player=player).first()
    if seat is None:
        take(player, character)
        return
    _check_room(player)
    if claims(player.campaign).count() >= MOST_CLAIMS:
        raise Refusal("The GM has too many requests waiting. Ask them to answer some.")
    seat.claims.get_or_create(player=player)


def allow(campaign: Campaign, claim: Claim) -> None:
    character = claim.seat.character
    free(campaign, [character])
    take(claim.player, character)


def free(campaign: Campaign, characters: Iterable[Character]) -> None:
    Seat.objects.filter(character__in=characters).delete()
    streams.hang_up(campaign.pk)


def claims(campaign: Campaign) -> QuerySet[Claim]:
    return Claim.objects.filter(player__campaign=campaign).select_related("seat__character")


def _check_room(player: Player) -> None:
    if player.seats.exclude(character__status=Status.DEAD).count() >= MOST_SEATS_A_PHONE:
        raise Refusal("One phone holds up to %(most)d characters.", most=MOST_SEATS_A_PHONE)
