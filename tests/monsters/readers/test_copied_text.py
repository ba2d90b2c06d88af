"""Text that has lost its headings and bold, as it does when copied from a browser or a PDF."""

import pytest

from campaigns.games.d20.readers import read_text
from tests.monsters.readers.samples import BLOCK, read

SLAM = 5, ["1d8+3"]
TYPE = "Medium humanoid (human), lawful evil"
GUESS = "Its name is a guess."


def test_any_labelled_lines_may_stand_between_a_type_and_its_figures():
    particulars = "Calling: Toll Keeper\nHome: Salt Marsh (North Bank)\nAllies: None\n"
    text = f"Orla Venn\n{TYPE}\n{particulars}\n{BLOCK}"
    assert read(text) == [("Orla Venn", *SLAM)]


def test_a_name_is_not_taken_from_above_the_last_monsters_attacks():
    first = BLOCK.replace("\n", "\nResistances: Frost\nFrost Step. It walks on ice.\n")
    text = f"Grelm\n{first}\n\nthe one below\nFrost clings to it. Frost falls from it.\n{BLOCK}"
    grelm, (name, *rest) = read(text)
    assert grelm == ("Grelm", *SLAM)
    assert name != "Frost"
    assert rest == [*SLAM, GUESS]


def test_the_head_of_a_table_of_figures_is_no_name():
    assert read(f"Snurl\n\nStat\tValue\n{BLOCK}") == [("Snurl", *SLAM)]


@pytest.mark.parametrize(
    "name", ["Orla, Keeper of\nTolls", "Orla, Toll Keeper\nand Spy", "Bog Hound (Old and\nLame)"]
)
def test_a_name_that_is_plainly_wrapped_is_joined(name):
    [found] = read(f"{name}\n{TYPE}\n{BLOCK}")
    assert found[:3] == (name.replace("\n", " "), *SLAM)


def test_a_name_that_may_be_half_of_one_is_a_guess():
    assert read(f"Orla, Wandering\nMage\n{TYPE}\n{BLOCK}") == [("Mage", *SLAM, GUESS)]


def test_attacks_wrapped_over_three_lines_stay_with_their_figures():
    text = (
        "Snurl: Init +1; Atk nip +2 melee (1d4+1) or\nkick +3 melee\n(1d6); AC 12; HD 1d8; Act 1d20"
    )
    assert read(text) == [("Snurl", 3, ["1d4+1"])]


def test_a_line_may_end_among_the_words_that_speak_of_more_blows():
    [(*_, mark)] = read(f"Grelm\n{BLOCK} This\naction hits twice.")
    assert mark == "“this action hits twice” may mean more attacks than were read."


def test_a_copied_row_whose_attacks_are_written_below_it_is_marked():
    text = "Name\tHP\tAC\nGrelm\t9 (2d8)\t13\nSlam. It strikes for 1d8+3."
    assert read(text) == [("Grelm", 2, [], "No attack was found.")]


def test_columns_with_a_cell_of_two_lines_are_not_parted_wrongly():
    attacks = "Attacks:\tnip (1d3)\nspit (1d2)\tnip (1d8)\nspit (1d4)"
    reading = read_text(f"Newt\nSmall\tLarge\nHD:\t1\t3\nAC:\t12\t14\n{attacks}", 9)
    [first], [second] = reading.monsters, reading.skipped
    assert first.checks
    assert "columns could not be parted" in str(second.why)


def test_the_rows_of_an_unread_table_are_listed_past_a_wrapped_name():
    rows = "Grelm 1 12 +1 1d6\nGreat\nBog\nSnurl 4 14 +4 1d8\nNewt 2 13 +2 1d4"
    assert len(read_text(f"Foe HD AC Atk Dmg\n{rows}", 9).skipped) == 3
