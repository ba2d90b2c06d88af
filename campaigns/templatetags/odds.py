from django import template

from campaigns.fights import charts
from combat import odds

register = template.Library()
register.filter("percent", odds.percent)
register.filter("slices", charts.slices)
