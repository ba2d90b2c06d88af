import html

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from campaigns.transfer.markdown import literal
from tests.transfer.helpers import wagering

MARKDOWN = MarkdownIt("commonmark").enable(["strikethrough", "table"])
PIECES = [*"\\`*_[]()<>~&|#!-+=.:; \n\"'1a", "&amp;", "<b>", "1. ", "---", "~~", "```", "    "]


def rendered(cast, route):
    response = cast.gm.get(route, cast.fight.pk)
    assert response["Content-Type"] == "text/markdown; charset=utf-8"
    return MARKDOWN.render(response.text)


@given(st.lists(st.sampled_from(PIECES)).map("".join).filter(str.strip))
def test_text_stays_text_wherever_it_is_put(text):
    shown = html.escape(" ".join(text.split()), quote=False).replace('"', "&quot;")
    assert MARKDOWN.render(f"# {literal(text)}") == f"<h1>{shown}</h1>\n"
    assert MARKDOWN.render(f"1. {literal(text)}") == f"<ol>\n<li>{shown}</li>\n</ol>\n"
    assert MARKDOWN.render(f"~~{literal(text)}~~ x") == f"<p><s>{shown}</s> x</p>\n"


def test_an_address_is_not_left_for_a_reader_to_make_a_link_of():
    assert literal("http://a.test www.a.test") == r"http\://a.test www\.a.test"


def test_the_gms_log_strikes_out_what_was_undone_and_marks_secrets(cast):
    wagering(cast)
    page = rendered(cast, "download_log")
    assert "<h1>4 × Goblin, Goblin Warchief</h1>" in page
    assert "<li><s>Thief wagers Backstab.</s> <em>(undone)</em></li>" in page
    assert "<li>Goblin Warchief wagers Authority. <em>(secret)</em></li>" in page


def test_a_players_words_stay_words(cast):
    cast.roll()
    cast.player.does("wager_new_feature", cast.fighter, feature="<img src=x> **[a](b)**")
    assert "Fighter wagers &lt;img src=x&gt; **[a](b)**." in rendered(cast, "download_log")


@pytest.mark.parametrize("undone", [False, True])
def test_the_players_log_holds_no_secret_even_in_its_name(cast, undone):
    cast.set_up("warchief")
    encounter = cast.encounter
    encounter.groups.update(shown_as="Stranger")
    cast.gm.does("change_encounter", encounter.pk, sets="foe_situational foe_reason",
                 foe_situational="on", foe_reason="ambush")  # fmt: skip
    cast.gm.does("roll", party=2, foes=20)
    cast.gm.does("place_wager", "f1", feature="k1")
    cast.gm.does("withdraw_wager", "f1", feature="k1")
    cast.gm.does("hurt", "f1", amount=1)
    cast.finish()
    if undone:
        cast.gm.does("take_back_fight")
    fight = cast.campaign.fights.get()
    theirs, ours = (
        cast.gm.get(route, fight.pk).serialize().decode().lower()
        for route in ("download_players_log", "download_log")
    )
    assert "fighter takes" in theirs
    for secret in ("warchief", "ambush", "authority", "stranger takes"):
        assert secret in ours
        assert secret not in theirs


def test_the_log_page_links_to_both(cast):
    cast.roll()
    page = cast.gm.get("fight_log", cast.fight.pk).text
    for route in ("download_log", "download_players_log"):
        assert cast.gm.url(route, cast.fight.pk) in page
