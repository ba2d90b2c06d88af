import factory
from django.contrib.auth import get_user_model
from factory.django import DjangoModelFactory

from campaigns.characters import sheets
from campaigns.characters.models import Character
from campaigns.models import Campaign
from campaigns.monsters import bestiary
from campaigns.monsters.models import Monster
from campaigns.writing import writing
from combat.notation import read_features, read_routines


class UserFactory(DjangoModelFactory):
    class Meta:
        model = get_user_model()

    username = factory.Sequence(lambda n: f"gm{n}")


class CampaignFactory(DjangoModelFactory):
    class Meta:
        model = Campaign

    owner = factory.SubFactory(UserFactory)
    name = "The Sunken Keep"


class CharacterFactory(DjangoModelFactory):
    class Meta:
        model = Character

    campaign = factory.SubFactory(CampaignFactory)
    name = factory.Sequence(lambda n: f"Hireling {n}")
    level = 1
    max_hit_points = 6
    armor_class = 12
    to_hit = 1

    @classmethod
    def _create(cls, model, campaign, features="", **fields):
        with writing(campaign) as locked:
            return sheets.create(locked, model(**fields), read_features(features))


class MonsterFactory(DjangoModelFactory):
    class Meta:
        model = Monster

    name = factory.Sequence(lambda n: f"Beast {n}")
    hit_dice = "1"
    armor_class = 12
    to_hit = 2

    @classmethod
    def _create(cls, model, attacks="bite 1d6", features="", **fields):
        return bestiary.save(model(**fields), read_routines(attacks), read_features(features))
