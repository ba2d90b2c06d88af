"""Quickfray's rules, as a library: no Django, no clock and no global randomness."""
