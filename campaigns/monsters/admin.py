from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from campaigns.monsters import bestiary
from campaigns.monsters.models import Attack, Feature, Monster, MonsterQuerySet
from campaigns.refusals import refusals_as_errors
from combat import notation


class AttackFormSet(forms.BaseInlineFormSet[Attack, Monster, Any]):
    def clean(self) -> None:
        super().clean()
        if any(self.errors):
            return
        kept = [f.instance for f in self if f.cleaned_data and not f.cleaned_data.get("DELETE")]
        routines = tuple(
            tuple(attack.as_attack() for attack in kept if attack.routine == number)
            for number in {attack.routine for attack in kept}
        )
        with refusals_as_errors():
            notation.check_routines(routines)


class AttackInline(admin.TabularInline[Attack, Monster]):
    model = Attack
    formset = AttackFormSet
    extra = 1


class FeatureInline(admin.TabularInline[Feature, Monster]):
    model = Feature
    extra = 1
    max_num = notation.MOST_FEATURES


@admin.register(Monster)
class SharedMonsterAdmin(admin.ModelAdmin[Monster]):
    """The shared bestiary. A GM's own monsters are theirs alone, and are not shown here."""

    actions = ["duplicate"]
    inlines = [AttackInline, FeatureInline]
    list_display = ["name", "hit_dice_by_level", "hit_points", "armor_class", "to_hit", "source"]
    list_filter = ["source", "size", "speed", "level"]
    search_fields = ["name"]
    readonly_fields = ["source_text"]
    fieldsets = [
        (None, {"fields": ["name", ("hit_dice", "hit_points"), ("armor_class", "to_hit")]}),
        (_("In a duel"), {"fields": [("size", "speed"), "misc"]}),
        (_("Background"), {"fields": ["source", "notes", "source_text"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Monster]:
        return super().get_queryset(request).filter(owner=None)

    def get_search_results(  # type: ignore[override]
        self, request: HttpRequest, queryset: MonsterQuerySet, search_term: str
    ) -> tuple[MonsterQuerySet, bool]:
        return queryset.named_like(search_term), False

    @admin.display(description=_("hit dice"), ordering="level")
    def hit_dice_by_level(self, monster: Monster) -> str:
        return monster.hit_dice

    @admin.action(description=_("Duplicate selected monsters"), permissions=["add"])
    def duplicate(self, request: HttpRequest, queryset: QuerySet[Monster]) -> None:
        suffix = gettext(" (copy)")
        copies = [
            bestiary.copy(
                monster, monster.name[: notation.LONGEST_NAME - len(suffix)] + suffix, None
            )
            for monster in queryset
        ]
        done = ngettext("Made %(count)d copy.", "Made %(count)d copies.", len(copies))
        self.message_user(request, done % {"count": len(copies)})
