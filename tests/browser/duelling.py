"""Bringing a `Table` into a duel."""

from tests.browser.stage import press, updated


def begin_duel(table, foes="owlbear, 5 goblins", real_dice=False):
    table.set_up(foes, real_dice)
    with updated(table.gm):
        table.gm.get_by_label("Duel", exact=True).check()
    press(table.gm, "Begin the duel")


def duel_after_a_round(table):
    """The sample party against an owlbear and five goblins, with a hit each way, a tie and a fall.

    Nobody in the party drops, and the Fighter still faces two.
    """
    begin_duel(table, real_dice=True)
    clashes = table.gm.locator("#calls fieldset")
    # For each clash: the party's d20, the foes', the party's damage and the foes' first.
    rolls = [(20, 1, 3), (1, 20, 1, 2), (20, 1, 6), (20, 1, 1), (10, 10), (20, 1, 1)]
    for clash, totals in enumerate(rolls):
        for box, total in enumerate(totals):
            clashes.nth(clash).locator("input").nth(box).fill(str(total))
    press(table.gm, "Roll round")
    with updated(table.gm):
        table.gm.get_by_label("Use real dice").uncheck()


def open_panel(page, selector):
    page.locator(selector).click()
    panel = page.locator("#panel")
    panel.wait_for()
    return panel


def choices_of(page, name):
    """The GM's panel for one combatant."""
    return open_panel(page, f"#board button.fighter:has(.name:text-is('{name}'))")


def tactics_of(page, name):
    """The GM's panel for the engagement that this combatant is in."""
    return open_panel(page, f".engagement:has(.name:text-is('{name}')) button.versus")
