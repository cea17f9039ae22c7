"""On random sites, no rule that hides can be undone by another rule, by a name, or by a second route to a file."""

from functools import cache
from itertools import pairwise

import pytest

from hiding.expected import secret_markers
from hiding.trial import run_trial
from hiding.unlisted import Unlisted
from hiding.ways import FIRST_WAYS, LATER_WAYS

# "first" has only the ways of hiding that every release knows, so its seeds can be tried on any of them.
WAYS = {"first": FIRST_WAYS, "all": FIRST_WAYS + LATER_WAYS}
SEEDS = {"first": range(30), "all": range(100, 120)}
CASES = [(ways, seed) for ways, seeds in SEEDS.items() for seed in seeds]


@pytest.fixture(scope="module")
def trial_of(make_site):
    return cache(lambda ways, seed: run_trial(make_site(), WAYS[ways], seed))


@pytest.fixture(params=CASES, ids=lambda case: "{}-{}".format(*case))
def trial(request, trial_of):
    return trial_of(*request.param)


@pytest.fixture(params=WAYS)
def trials(request, trial_of):
    return [trial_of(request.param, seed) for seed in SEEDS[request.param]]


def test_with_no_rule_every_marker_is_found(trial):
    assert trial.builds[0].published == {thing.marker for thing in trial.content.things}


def test_adding_a_rule_never_publishes_more(trial):
    for before, after in pairwise(trial.accepted):
        assert after.published - before.published == set(), after.rules
        assert after.listed - before.listed == set(), after.rules


def test_renaming_folders_never_changes_what_is_hidden(trial):
    last = trial.builds[-1]
    assert trial.renamed.is_refused == last.is_refused, last.rules
    assert trial.renamed.published == last.published, last.rules
    assert trial.renamed.listed == last.listed, last.rules


def test_no_marker_of_a_hidden_thing_is_in_the_output(trial):
    for build in [*trial.accepted, trial.renamed]:
        assert build.published & secret_markers(trial.content, build.rules) == set(), build.rules


def test_only_an_authors_link_leads_to_an_unlisted_page(trial):
    for build in [*trial.accepted, trial.renamed]:
        unlisted = Unlisted(trial.content, build.rules)
        assert unlisted.leaking_links(build.files) == [], build.rules
        assert unlisted.leaking_names(build.files) == set(), build.rules


def test_most_sites_build_with_something_hidden_and_something_shown(trials):
    def is_telling(trial):
        last = trial.builds[-1]
        return len(last.published) > 1 and secret_markers(trial.content, last.rules)

    assert sum(1 for trial in trials if is_telling(trial)) >= len(trials) * 2 / 3


def test_many_sites_have_an_unlisted_page(trials):
    def has_unlisted_page(trial):
        return any(
            Unlisted(trial.content, build.rules).entrance(path) for build in trial.accepted for path in build.files
        )

    assert sum(map(has_unlisted_page, trials)) >= len(trials) / 3


def test_every_way_of_hiding_is_in_a_site_that_builds(trial_of):
    used = {rule.way for case in CASES for rule in trial_of(*case).accepted[-1].rules}
    assert [way.name for group in WAYS["all"] for way in group if way not in used] == []
