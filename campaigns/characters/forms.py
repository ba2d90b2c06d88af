from typing import Any

from django import forms
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _

from campaigns import storage
from campaigns.characters import sheets
from campaigns.characters.models import Character
from campaigns.fields import (
    DiceField,
    FeaturesField,
    NumberField,
    RoutinesField,
    TableNumbers,
    our_formfield,
)
from campaigns.fights.words import CONDITIONS
from campaigns.models import Campaign
from campaigns.refusals import refusals_as_errors
from combat import notation
from combat.care import Aid, Rest
from combat.combatants import MOST_HIT_POINTS, Status
from combat.dice import Dice, possible

DUEL_FIELDS = ["strength", "dexterity", "attack_bonus", "armor", "shield", "misc", "sneak_bonus"]


class LevelField(NumberField):
    """A whole level, or the ½ of a small follower."""

    def __init__(self) -> None:
        super().__init__(label=_("Level"), min_value=0, max_value=notation.HIGHEST_LEVEL)

    def to_python(self, value: Any) -> Any:
        return 0.5 if value in {"½", "1/2", "0.5", 0.5} else super().to_python(value)

    def prepare_value(self, value: Any) -> Any:
        return ("½" if value == 0.5 else int(value)) if isinstance(value, float) else value


class CharacterForm(TableNumbers, forms.ModelForm[Character]):
    """All that a character needs."""

    level = LevelField()
    features = FeaturesField(label=_("Features"), required=False)

    class Meta:
        model = Character
        fields = ["name", "level", "max_hit_points", "armor_class", "to_hit"]
        formfield_callback = our_formfield

    def create(self, campaign: Campaign) -> Character:
        return sheets.create(campaign, self.instance, self.cleaned_data["features"])


PartyFormSet = forms.formset_factory(CharacterForm, extra=4, max_num=50, absolute_max=50)


class SheetForm(CharacterForm):
    """The whole sheet, less current HP, status and spent marks, which only play changes.

    It posts what it was opened with beside what was typed, and only the differences are saved: the
    GM and the player may both have it open.
    """

    attacks = RoutinesField(required=False)

    class Meta(CharacterForm.Meta):
        fields = [*CharacterForm.Meta.fields, *DUEL_FIELDS]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            field.show_hidden_initial = True
        for name in DUEL_FIELDS:
            self.fields[name].required = False
        if self.instance.pk:
            sheet = self.instance.as_combatant()
            self.initial["features"] = notation.write_features(sheet.features)
            self.initial["attacks"] = notation.write_routines(sheet.prowess.routines)

    @property
    def duel_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in DUEL_FIELDS]

    @property
    def has_duel_errors(self) -> bool:
        return bool(self.errors.keys() & {"attacks", *DUEL_FIELDS})

    def clean(self) -> dict[str, Any]:
        for name in DUEL_FIELDS:
            if name in self.cleaned_data and self.cleaned_data[name] is None:
                self.cleaned_data[name] = getattr(Character(), name)
        self.instance.routines = storage.dump(self.cleaned_data.get("attacks", ()))
        return self.cleaned_data

    def update(self, campaign: Campaign) -> None:
        character = get_object_or_404(campaign.characters, pk=self.instance.pk)
        changed = [name for name in self.changed_data if name in self.Meta.fields]
        if "attacks" in self.changed_data:
            changed.append("routines")
        changes = {name: getattr(self.instance, name) for name in changed}
        was = notation.read_features(self.data.get(self["features"].html_initial_name, ""))
        sheets.edit(campaign, character, changes, was, self.cleaned_data["features"])


class AidForm(forms.Form):
    """A feature spent to help, as "<combatant id> <feature id>"."""

    aid = forms.RegexField(r"^\S+ \S+$", required=False)

    def clean_aid(self) -> Aid | None:
        return Aid(*self.cleaned_data["aid"].split()) if self.cleaned_data["aid"] else None


class AmountForm(AidForm):
    amount = DiceField(error_messages={"required": _("Enter an amount, such as 3 or 1d6.")})


class HitPointsForm(forms.Form):
    amount = NumberField(min_value=0, max_value=MOST_HIT_POINTS)


class MarkForm(forms.Form):
    spent = NumberField(min_value=0, max_value=notation.MOST_USES)


def _with_health(member: Character) -> str:
    if member.hit_points:
        return f"{member.name} ({member.hit_points}/{member.max_hit_points})"
    return f"{member.name} ({CONDITIONS[Status(member.status)]})"


class RestForm(forms.Form):
    use_required_attribute = False

    resting = forms.MultipleChoiceField(
        label=_("Who rests"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose someone to rest.")},
    )
    heals = forms.ChoiceField(
        label=_("Healing"),
        choices=[("nothing", _("Nothing")), ("amount", _("An amount")), ("all", _("Everything"))],
        initial="nothing",
        widget=forms.RadioSelect,
    )
    amount = DiceField(label=_("Amount each"), required=False, help_text=_("Such as 2 or 1d3."))

    def __init__(self, data: Any, campaign: Campaign) -> None:
        super().__init__(data)
        party = list(campaign.characters.living())
        resting: Any = self.fields["resting"]
        resting.choices = [(member.key, _with_health(member)) for member in party]
        resting.initial = [member.key for member in party if not member.benched]
        for member in party if campaign.real_dice else ():
            label = _("%(name)s rolled") % {"name": member.name}
            self.fields[f"rest-{member.key}"] = NumberField(label=label, required=False)

    @property
    def typed(self) -> dict[str, int]:
        rolls = {k: v for k, v in self.cleaned_data.items() if k.startswith("rest-")}
        return {key: total for key, total in rolls.items() if total is not None}

    def clean(self) -> dict[str, Any]:
        amount: Dice | None = self.cleaned_data.get("amount")
        if (
            self.cleaned_data.get("heals") == "amount"
            and not amount
            and "amount" not in self.errors
        ):
            self.add_error("amount", _("Enter an amount, such as 3 or 1d6."))
        for key, total in self.typed.items():
            with refusals_as_errors(key):
                possible(amount or Dice(modifier=total), total, key)
        return self.cleaned_data

    def command(self) -> Rest:
        data = self.cleaned_data
        healing = data["amount"] if data["heals"] == "amount" else None
        return Rest(tuple(data["resting"]), healing, heals_fully=data["heals"] == "all")
