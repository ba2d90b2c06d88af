from django import template

from campaigns.fights.prepared import encounters

register = template.Library()
register.simple_tag(encounters.foes_waiting)
