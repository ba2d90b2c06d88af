"""Takes the manual's pictures from the real app: `make pictures`."""

import base64
from pathlib import Path

from tests.browser.stage import Table, chromium, press, updated
from tests.server import Server

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
FRAME = "height: 720px; border: 2px solid #7b7790; border-radius: 16px; box-sizing: border-box"


def side_by_side(table, pages, name):
    shots = [base64.b64encode(page.screenshot()).decode() for page in pages]
    images = "".join(f'<img style="{FRAME}" src="data:image/png;base64,{s}">' for s in shots)
    sheet = table.screen({"viewport": {"width": 1800, "height": 800}})
    sheet.set_content(f'<div style="display: inline-flex; gap: 16px">{images}</div>')
    sheet.locator("div").screenshot(path=FOLDER / name, omit_background=True)


def main():
    with Server() as server, chromium() as browser:
        table = Table(browser, server, color_scheme="dark")
        gm, cleric, thief, tv = table.gm, table.phone("Cleric"), table.phone("Thief"), table.tv()
        gm.reload()
        gm.screenshot(path=FOLDER / "campaign.png")
        table.roll()
        with updated(gm):
            gm.get_by_label("Use real dice").uncheck()
        press(thief, "Backstab")
        cleric.get_by_text("75% → 19%").wait_for()
        gm.get_by_role("button", name="Refuse").wait_for()
        gm.mouse.move(0, 0)
        gm.evaluate("scrollTo(0, 0)")
        side_by_side(table, [gm, cleric], "fight.png")
        for feature in ("Spell", "Indomitable", "Healing", "Authority"):
            press(gm, feature)
        with updated(gm):
            gm.get_by_label("Use real dice").check()
        table.step("Reveal", 4, 3, 1, 3, 1)
        table.step("Apply damage", 2, 5, 1, 3, 4, 2, 1, 4, 3)
        tv.locator("#ending").wait_for()
        tv.set_viewport_size({"width": 1440, "height": 810})
        tv.screenshot(path=FOLDER / "tv.png")


if __name__ == "__main__":
    main()
