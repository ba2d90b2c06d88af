from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.fields import FeaturesField, RoutinesField, TableNumbers, our_formfield
from campaigns.monsters import bestiary
from campaigns.monsters.models import Monster
from combat import notation


class MonsterForm(TableNumbers, forms.ModelForm[Monster]):
    attacks = RoutinesField(required=False)
    features = FeaturesField(label=_("Features"), required=False)

    field_order = [
        "name", "hit_dice", "hit_points", "armor_class", "to_hit", "features", "attacks",
    ]  # fmt: skip

    class Meta:
        model = Monster
        fields = [
            "name", "hit_dice", "hit_points", "armor_class", "to_hit", "size", "speed", "misc",
            "source", "notes",
        ]  # fmt: skip
        formfield_callback = our_formfield
        widgets = {"notes": forms.Textarea({"rows": 3})}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            block = self.instance.stat_block()
            self.initial["attacks"] = notation.write_routines(block.prowess.routines)
            self.initial["features"] = notation.write_features(block.features)

    def save(self, commit: bool = True) -> Monster:
        data = self.cleaned_data
        return bestiary.save(self.instance, data["attacks"], data["features"])
