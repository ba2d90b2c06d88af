from django.contrib import admin

from campaigns.admin import ReadOnlyAdmin
from campaigns.fights.models import Fight


@admin.register(Fight)
class FightAdmin(ReadOnlyAdmin):
    fields = ["campaign", "title", "kind", "result", "is_open", "created_at"]
    list_display = ["campaign", "title", "kind", "result", "created_at"]
    list_filter = ["kind", "result", "is_open"]
    list_select_related = ["campaign"]
    search_fields = ["title", "campaign__name"]
    view_on_site = False
