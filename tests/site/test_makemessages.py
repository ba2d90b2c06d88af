import shutil

import pytest
from django.core.management import call_command

SOURCE = """
raise Refusal("%(name)s is down.", name="Thief")
raise ImpossibleRoll("A d20 shows " "1 to 20.", key="party")
raise TooManyGuesses("Slow down.")
checks.append(Remark("line %(number)d", number=3))
raise ValueError("For programmers.")
"""


@pytest.mark.skipif(not shutil.which("xgettext"), reason="needs gettext")
def test_the_sentences_of_refusals_and_remarks_are_extracted(tmp_path, monkeypatch, settings):
    settings.LOCALE_PATHS = [tmp_path / "locale"]
    monkeypatch.chdir(tmp_path)
    (tmp_path / "rules.py").write_text(SOURCE)
    call_command("makemessages", locale=["fr"], verbosity=0)
    catalogue = (tmp_path / "locale/fr/LC_MESSAGES/django.po").read_text()
    for sentence in ("%(name)s is down.", "A d20 shows 1 to 20.", "Slow down.", "line %(number)d"):
        assert f'msgid "{sentence}"' in catalogue
    assert "For programmers" not in catalogue
