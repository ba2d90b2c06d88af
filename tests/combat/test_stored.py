"""Fights and their steps are stored as data, so a change here needs a data migration."""

from dataclasses import is_dataclass

import pytest

from combat import engine
from combat.combatants import Out, Side, Size, Speed, Status


@pytest.mark.parametrize("words", [Side, Status, Out, Size, Speed, engine.Phase])
def test_each_word_is_stored_as_its_name_in_lower_case(words):
    assert [word.value for word in words] == [word.name.lower() for word in words]


def test_every_command_is_plain_data():
    commands = [kind for kind in vars(engine).values() if hasattr(kind, "play")]
    assert engine.Reveal in commands
    assert all(map(is_dataclass, commands))
