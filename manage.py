#!/usr/bin/env python
"""Quickfray's command line in a checkout. Installed, the same thing is called `quickfray`."""

from campaigns.site.cli import main

if __name__ == "__main__":
    main()
