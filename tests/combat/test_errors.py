from combat.errors import Refusal


def test_a_refusal_keeps_its_sentence_and_values_apart_for_translation():
    refusal = Refusal("%(name)s is dead.", name="100%(x)s")
    assert str(refusal) == "100%(x)s is dead."
    assert (refusal.sentence, refusal.values) == ("%(name)s is dead.", {"name": "100%(x)s"})
