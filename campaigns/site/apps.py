from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class SiteConfig(AppConfig):
    name = "campaigns.site"
    label = "quickfray"  # its table's name is what marks a database as ours
    verbose_name = _("Site")
