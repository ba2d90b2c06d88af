from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.site.models import Invitation

admin.site.site_header = admin.site.site_title = _("Quickfray admin")


@admin.register(Invitation)
class InvitationAdmin(admin.ModelAdmin[Invitation]):
    list_display = ["name", "link_to_send", "expires"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Invitation]:
        # Someone who may only invite GMs must not come by a link that makes an admin.
        return super().get_queryset(request).filter(makes_admin=False)

    @admin.display(description=_("link to send"))
    def link_to_send(self, invitation: Invitation) -> str:
        return format_html('<a href="{0}">{0}</a>', invitation.link)
