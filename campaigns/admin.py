from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from campaigns.models import Campaign


class ReadOnlyAdmin(admin.ModelAdmin[Any]):
    """Play changes these rows under a lock and tells the table's screens. The admin would not."""

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


@admin.register(Campaign)
class CampaignAdmin(ReadOnlyAdmin):
    fields = ["name", "owner", "created_at"]
    list_display = ["name", "owner", "created_at"]
    search_fields = ["name", "owner__username"]
    view_on_site = False
