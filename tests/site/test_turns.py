import threading

from campaigns.site import turns


def second_gets_in_during_the_first(wait):
    queue, inside = turns.Turns(), threading.Event()

    def second():
        with queue.take():
            inside.set()

    with queue.take():
        thread = threading.Thread(target=second)
        thread.start()
        got_in = inside.wait(wait)
    thread.join()
    assert inside.is_set()
    return got_in


def test_a_request_waits_for_a_quick_one(monkeypatch):
    monkeypatch.setattr(turns, "LONGEST_TURN", 60)
    assert not second_gets_in_during_the_first(wait=0.1)


def test_a_request_goes_past_a_slow_one():
    assert second_gets_in_during_the_first(wait=60)
