"""On random sites, no rule that hides can be undone by another rule, by a name, or by a second route to a file."""

import re
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

from hiding.archive import DECIMALS, QUERY_ALBUM, ZONE_NAME, is_in_zone
from hiding.archive_trial import as_archive, run_archive_trial
from hiding.expected import holds_back_its_copies, is_singled_out, secret_markers
from hiding.observed import written_markers
from hiding.rules import Effect
from hiding.things import Photo
from hiding.translations import LANGUAGES, without_language
from hiding.trial import build as build_site
from hiding.trial import run_trial
from hiding.twin import findable
from hiding.unlisted import Unlisted
from hiding.ways import FIRST_WAYS, LATER_WAYS
from support.describing import change_rows, describe, read_rows

# "first" has only the ways of hiding that every release knows, so its seeds can be tried on any of them.
WAYS = {"first": FIRST_WAYS, "all": FIRST_WAYS + LATER_WAYS}
SEEDS = {"first": range(30), "all": range(100, 120)}
CASES = [(ways, seed) for ways, seeds in SEEDS.items() for seed in seeds]


@pytest.fixture(scope="module")
def trial_of(make_site):
    return cache(lambda ways, seed: run_trial(make_site(), WAYS[ways], seed, with_forms=ways == "all"))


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


def test_making_folders_sections_never_publishes_or_lists_more(trial):
    last = trial.builds[-1]
    assert trial.as_sections.is_refused == last.is_refused, last.rules
    assert trial.as_sections.published - last.published == set(), last.rules
    assert trial.as_sections.listed - last.listed == set(), last.rules


def test_no_marker_of_a_hidden_thing_is_in_the_output(trial):
    for build in [*trial.accepted, trial.renamed]:
        assert build.published & secret_markers(trial.content, build.rules) == set(), build.rules


def test_only_an_authors_link_leads_to_an_unlisted_page(trial):
    for build in [*trial.accepted, trial.renamed]:
        unlisted = Unlisted(trial.content, build.rules)
        assert unlisted.leaking_links(build.files) == [], build.rules
        assert unlisted.leaking_names(build.files) == set(), build.rules
        assert unlisted.leaking_photos(build.files) == set(), build.rules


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


# Identical copies: the same sites, with one more album


def build_with_copies(trial, photos):
    content = replace(trial.content, copied=photos)
    return build_site(trial.site, content, trial.accepted[-1].rules, content.things)


def held_back(trial):
    return [photo for photo in trial.content.all(Photo) if holds_back_its_copies(photo, trial.accepted[-1].rules)]


@pytest.mark.parametrize("seed", SEEDS["all"])
def test_a_copy_is_published_unless_its_photo_is_singled_out(trial_of, seed):
    trial = trial_of("all", seed)
    rules = trial.accepted[-1].rules
    others = [photo for photo in trial.content.all(Photo) if not is_singled_out(photo, rules)]
    assert build_with_copies(trial, others).published >= {photo.marker for photo in others}, rules
    for photo in held_back(trial)[:1]:
        assert photo.marker not in build_with_copies(trial, [photo]).published, rules


def test_many_sites_hide_a_photo_that_has_an_edit_or_a_raw_file(trial_of):
    photos = [photo for seed in SEEDS["all"] for photo in held_back(trial_of("all", seed))]
    assert sum(photo.has_edit for photo in photos) >= 3 and sum(photo.has_raw for photo in photos) >= 3


# Archives: the same sites, with fields, every way to browse, queries, deep zoom and a lock


@pytest.fixture(scope="module")
def archive_of(trial_of):
    return cache(lambda seed: run_archive_trial(trial_of("all", seed), seed))


@pytest.fixture(params=SEEDS["all"])
def archive(request, archive_of):
    return archive_of(request.param)


@pytest.mark.parametrize("seed", SEEDS["all"][:3])
def test_with_no_rule_an_archive_gathers_every_photo(trial_of, seed):
    trial = trial_of("all", seed)
    content = as_archive(trial.content, seed)
    files = build_site(trial.site, content, [], content.things).files
    photos = {photo.marker for photo in content.all(Photo)}
    in_zone = {photo.marker for photo in content.all(Photo) if is_in_zone(photo, content.archive)}

    def gathered(start):
        return written_markers({path: data for path, data in files.items() if path.startswith(start)})

    for start in ("people/", "timeline/", f"{QUERY_ALBUM}/", "search/"):
        assert gathered(start) >= photos, start
    assert gathered("places/") >= photos - in_zone
    assert gathered("map/") & photos == (photos - in_zone if content.archive.has_map else set())


def test_an_archive_shows_nothing_hidden_unlisted_or_locked(archive):
    files, rules = archive.build.files, archive.build.rules
    unlisted = Unlisted(archive.content, rules)
    assert archive.build.published & secret_markers(archive.content, rules) == set(), rules
    assert unlisted.leaking_links(files) == [], rules
    assert unlisted.leaking_names(files) | unlisted.leaking_photos(files) == set(), rules


def test_no_exact_position_and_nothing_of_a_hidden_zone_is_in_any_byte(archive):
    north, east = DECIMALS
    # A layout has numbers too, so it takes a pair or many digits to tell a position.
    exact = [north[1:6], east[1:6], rf"\d\{north[:4]}\d*\W+\d\d\{east[:3]}"]
    zone = [ZONE_NAME, r"60\.5\d*\W+100\."]
    rounded = [] if archive.content.archive.has_map else [rf"\d\{north[:3]}\W+\d\d\{east[:3]}"]
    telling = re.compile("|".join(exact + zone + rounded).encode(), re.IGNORECASE)
    made = {path: data for path, data in archive.build.files.items() if path not in archive.build.untouched}
    assert [path for path, data in made.items() if telling.search(path.encode() + b" " + data)] == []


def test_nothing_that_a_visitor_finds_depends_on_a_secret(archive):
    rules = archive.build.rules
    first, second = (findable(each.files, archive.content, rules) for each in (archive.build, archive.twin))
    assert "index.html" in first
    assert sorted(path for path in first | second if first.get(path) != second.get(path)) == [], rules


def test_the_archives_have_each_kind_of_secret_and_of_page(archive_of):
    archives = [archive_of(seed) for seed in SEEDS["all"]]
    assert len({(each.content.archive.has_map, each.content.archive.has_zone) for each in archives}) == 4
    for effect in (Effect.HIDES, Effect.UNLISTS, Effect.LOCKS):
        assert sum(any(rule.effect is effect for rule in each.build.rules) for each in archives) >= 5, effect
    for ending in ("maker/index.html", "map/index.html", "iiif.json", "info.json"):
        assert sum(any(path.endswith(ending) for path in each.build.files) for each in archives) >= 5, ending


# Translations: the same archives in three languages, where only a translation says what is held back


@pytest.mark.parametrize("seed", SEEDS["all"])
def test_what_a_translation_holds_back_is_held_back_in_every_language(archive_of, trial_of, seed):
    archive = archive_of(seed)
    content, rules = replace(archive.content, is_translated=True), archive.build.rules
    built = build_site(trial_of("all", seed).site, content, rules, content.things)
    assert (built.published, built.listed) == (archive.build.published, archive.build.listed), rules
    unlisted = Unlisted(content, rules)
    assert unlisted.leaking_links(built.files) == [], rules

    pages = {path for path in archive.build.files if path.endswith(".html")}
    assert {path for path in built.files if path.endswith(".html") and without_language(path) == path} == pages
    for language in LANGUAGES:
        assert {path for path in built.files if path.startswith(f"{language}/") and path.endswith(".html")} == {
            f"{language}/{path}" for path in pages
        }
    assert b"Titel" in built.files["de/index.html"] and b"Titel" not in built.files["index.html"]


# Suggestions: the same archives, with a model's words for every photo


def photo_markers(site):
    """By the file of each row that is a photo's."""
    found = {name: re.search(r"photo-(zqx\d\dq)[^/]*$", name) for name in read_rows(site)}
    return {name: match[1] for name, match in found.items() if match}


@pytest.mark.parametrize("seed", SEEDS["all"][:8])
def test_suggestions_are_neither_made_for_nor_tell_of_a_secret(archive_of, make_site, seed):
    archive, site = archive_of(seed), make_site()
    content, rules = archive.content, archive.build.rules
    site.write({"suggestions.tsv": "picture\tfile\tmay_show\tsearch\tsentence\taccepted\tdone\n"})
    build_site(site, content, rules, content.things)
    describe(site)
    hidden = secret_markers(content, [rule for rule in rules if rule.effect is not Effect.LOCKS])
    assert set(photo_markers(site).values()) & hidden == set(), rules

    build_site(site, content, [], content.things)
    describe(site)
    cells = ["may_show", "search", "sentence"]
    said = {name: dict.fromkeys(cells, f"guess {marker}") for name, marker in photo_markers(site).items()}
    change_rows(site, {name: row | {"accepted": "yes"} for name, row in said.items()})
    assert b"guess zqx" in build_site(site, content, [], content.things).files["search/index.js"]
    built = build_site(site, content, rules, content.things)
    assert (built.published, built.listed) == (archive.build.published, archive.build.listed), rules
