import itertools
import tracemalloc
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from scipy import stats

from ct_dudect import verdict
from ct_dudect.verdict import Budget, Rules, judge
from tests.dudect.synthetic import NOISES, PAIR, Machine, delay, drifting, normal


def judged(machine, measurements=3000, rules=None):
    return judge(machine, [PAIR], Budget(measurements=measurements), rules)


@cache
def without_leak(seed, noise):
    return judged(Machine(seed, noise, step=26))


@pytest.mark.parametrize("noise", NOISES)
def test_no_false_alarm_at_the_default_rate(noise):
    found = [without_leak(seed, noise).verdict for seed in range(40)]
    assert set(found) == {"clean"}


@pytest.mark.parametrize("noise", NOISES)
def test_false_alarms_stay_below_a_rate_that_can_be_counted(noise):
    """Everything is suspected here, so the fresh runs alone hold the rate."""
    rules = Rules(suspicion=0.1, false_alarm=0.1, attempts=1)
    found = [judged(Machine(seed, noise), 600, rules) for seed in range(40)]
    assert all(each.confirming for each in found)
    assert sum(each.verdict == "leak" for each in found) <= 4


def test_the_threshold_follows_from_the_stated_rate():
    tests = 4 * 6 * 130  # fresh runs, looks at each, tests at each look
    assert 2 * stats.norm.sf(Rules().threshold) * tests == pytest.approx(1e-6)


@pytest.mark.parametrize("noise", NOISES)
@pytest.mark.parametrize("size", [-25, 400])
def test_intervals_cover_the_true_size(noise, size):
    found = [judged(Machine(seed, noise, delay(size), step=26), 30_000) for seed in range(40)]
    assert {each.verdict for each in found} == {"leak"}
    intervals = np.array([each.interval for each in found])
    # At 99%, more than two misses in 40 have a chance of 0.7%.
    assert ((intervals[:, 0] <= size) & (size <= intervals[:, 1])).sum() >= 38
    assert np.median(intervals[:, 1] - intervals[:, 0]) < abs(size)


@pytest.mark.parametrize("noise", NOISES)
def test_a_delay_of_the_stated_size_is_caught(noise):
    sizes = [without_leak(seed, noise).detectable for seed in range(20)]
    found = [judged(Machine(99 + n, noise, delay(d), step=26)) for n, d in enumerate(sizes)]
    assert sum(each.verdict == "leak" for each in found) >= 18


@pytest.mark.parametrize("noise", NOISES)
def test_a_missed_delay_is_below_the_stated_size(noise):
    found = [judged(Machine(seed, noise, delay(5), step=26)) for seed in range(30)]
    assert min(each.detectable for each in found if each.verdict == "clean") >= 5


def test_more_measurements_and_less_noise_state_a_smaller_size():
    few, many = (judged(Machine(0), count) for count in (3000, 48_000))
    assert many.detectable == pytest.approx(few.detectable / 4, rel=0.35)
    assert many.summary == f"no difference above {many.detectable:g} cycles in 48,000 measurements"
    noisy = judged(Machine(0, lambda generator, count: 10 * normal(generator, count)))
    assert noisy.verdict == "clean"
    assert noisy.detectable > 5 * few.detectable


def test_the_stated_size_grows_when_the_planted_delay_shows_only_in_part():
    whole, half = (judged(Machine(0, share_seen=share)).detectable for share in (1, 0.5))
    assert half == pytest.approx(2 * whole, rel=0.1)


@pytest.mark.parametrize(
    "machine",
    [
        Machine(0, share_seen=0),
        Machine(0, lambda generator, count: generator.uniform(0, 1e6, count)),
        Machine(0, lambda generator, count: np.zeros(count), share_seen=0),
    ],
    ids=["blind", "swamped", "stuck timer"],
)
def test_an_unseen_planted_delay_is_inconclusive(machine):
    found = judged(machine)
    assert (found.verdict, found.too_noisy, found.detectable) == ("inconclusive", True, None)


@pytest.mark.parametrize("count", [1, 2, 100, 1199])
def test_too_few_measurements_are_not_clean(count):
    found = judged(Machine(0), count)
    assert (found.verdict, found.measurements) == ("inconclusive", count)


def test_an_empty_run_is_not_clean():
    machine = Machine(0)
    machine.batches = lambda run, only: iter(())
    assert judged(machine).verdict == "inconclusive"


def test_a_difference_that_no_fresh_run_shows_is_neither_leak_nor_clean():
    machine = Machine(0, leak=lambda run, labels, _: 200 * (labels == 0) * (run == 0))
    found = judged(machine, 10_000)
    assert (found.verdict, found.too_noisy) == ("inconclusive", False)
    assert len(machine.runs) == 1 + Rules().attempts


def test_the_size_comes_from_the_fresh_run():
    found = judged(Machine(0, leak=lambda run, labels, _: (100 if run else 900) * (labels == 0)))
    assert found.size == pytest.approx(100, abs=10)
    assert "the fixed secret takes" in found.summary
    assert "cycles more than with random secrets" in found.summary


def test_a_leak_that_shows_only_among_all_classes_is_confirmed():
    machine = Machine(0, leak=lambda run, labels, _: 100 * (labels == 0) * (labels.max() > 1))
    assert judged(machine).verdict == "leak"
    assert machine.runs == [None, PAIR, None]


def test_a_difference_in_spread_alone_is_a_leak():
    def wider(run, labels, generator):
        return generator.normal(0, 150, len(labels)) * (labels == 0)

    found = judged(Machine(0, leak=wider))
    assert found.verdict == "leak"
    assert found.interval[0] < 0 < found.interval[1]


def test_a_leak_in_few_calls_is_sized_by_its_mean():
    def rare(run, labels, generator):
        return 5000 * (labels == 1) * (generator.random(len(labels)) < 0.03)

    found = judged(Machine(0, leak=rare), 20_000)
    assert found.interval[0] < -150 < found.interval[1] < 0
    assert "on average" in found.summary


def test_repeated_calls_divide_a_leak_but_not_the_bound():
    def repeated(machine):
        machine.clock = replace(machine.clock, repeats=4)
        return machine

    assert judged(repeated(Machine(0, leak=delay(400)))).size == pytest.approx(100, abs=3)
    assert judged(repeated(Machine(0))).detectable == judged(Machine(0)).detectable


def test_an_emulator_gives_no_verdict():
    machine = Machine(0, leak=delay(500))
    machine.clock = replace(machine.clock, machine={"emulated": "yes"})
    found = judged(machine)
    assert (found.verdict, found.size, found.detectable) == ("inconclusive", None, None)


def test_a_pause_that_spends_the_seconds_still_leaves_a_verdict(monkeypatch):
    monkeypatch.setattr(verdict.time, "monotonic", itertools.count(step=60).__next__)
    found = judge(Machine(0), [PAIR], Budget(seconds=1))
    assert (found.verdict, found.measurements) == ("clean", 1200)


def test_memory_stays_flat():
    def peak(count):
        tracemalloc.start()
        machine = Machine(0, drifting, step=26)
        assert judged(machine, count).verdict == "clean"
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(1_200_000) < 1.2 * peak(400_000)
