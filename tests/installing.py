"""Installs Quickfray from a wheel and from git, and runs a fight with each, outside the checkout.

`python -m tests.installing` needs a package index, so CI runs it and `make test` does not.
"""

import re
import subprocess
import sys
import sysconfig
import tempfile
import venv
from pathlib import Path

from tests.server import Server
from tests.site.helpers import SQLITE, browser

CHECKOUT = Path(__file__).resolve().parent.parent


def pip(python, *arguments):
    quietly = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([python, "-m", "pip", *arguments, *quietly], check=True)


def install(source, folder):
    venv.create(folder, with_pip=True)
    scripts = Path(sysconfig.get_path("scripts", "venv", {"base": folder}))
    pip(scripts / "python", "install", source, "--constraint", CHECKOUT / "requirements.txt")
    return scripts / "quickfray"


def run_a_fight(server):
    with browser(server.url, follow_redirects=True) as gm:

        def act(path, page, **fields):
            stamp = re.findall(r'name="(token|phase)" value="([^"]*)"', page.text)
            headers = {"X-CSRFToken": gm.cookies["quickfray_csrf"]}
            return gm.post(path, data=dict(stamp) | fields, headers=headers).raise_for_status()

        campaign = act("/campaigns/sample/", gm.get(server.sign_in_link))
        fight = f"{campaign.url.path}fight/"
        setup = act(f"{fight}new/", campaign)
        act(re.search(r'"([^"]+/foes/)"', setup.text)[1], setup, foes="5 gob, ogre")
        act(f"{fight}roll/", gm.get(fight), party="20", foes="1")
        act(f"{fight}reveal/", gm.get(fight))
        act(f"{fight}damage/", gm.get(fight))
        assert "Ogre" in gm.get(f"{campaign.url.path}fights/1/").raise_for_status().text
        for page in (setup, gm.get("/admin/").raise_for_status()):
            for asset in re.findall(r'"(/static/[^"]+)"', page.text):
                gm.get(asset).raise_for_status()


def main():
    with tempfile.TemporaryDirectory() as scratch:
        pip(sys.executable, "wheel", CHECKOUT, "--no-deps", "--wheel-dir", scratch)
        (wheel,) = Path(scratch).glob("*.whl")
        for name, source in {"a wheel": wheel, "git": f"git+{CHECKOUT.as_uri()}"}.items():
            with Server(SQLITE, command=[install(source, Path(scratch, name))]) as server:
                run_a_fight(server)
            print(f"Installed from {name}, Quickfray ran a fight.")


if __name__ == "__main__":
    main()
