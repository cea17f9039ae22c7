"""One seed's site, built with one more rule each time, and at last with its folders renamed."""

from dataclasses import dataclass
from itertools import cycle
from random import Random

from hiding.content_files import add_content
from hiding.observed import Files, published_markers, written_markers
from hiding.random_content import add_forms, random_content
from hiding.random_rules import random_rules
from hiding.rules import Rule, Way
from hiding.source import Source
from hiding.things import Content, Folder, Thing
from hiding.translations import LANGUAGES, add_translations, write_in_a_translation
from hiding.unlisted import Unlisted
from support import Site, snapshot


@dataclass(frozen=True)
class Build:
    rules: list[Rule]
    is_refused: bool
    files: Files  # none, if it was refused
    published: set[str]  # the markers in all its files
    listed: set[str]  # those that a visitor finds without being told an address
    untouched: set[str]  # the paths of the files that are copies of the owner's


@dataclass(frozen=True)
class Trial:
    site: Site
    content: Content
    builds: list[Build]  # the first has no rule, and the last has them all
    renamed: Build  # the last one again, with the order of the folders reversed
    as_sections: Build  # the last one again, with group_by: folder in every album that has an index

    @property
    def accepted(self) -> list[Build]:
        return [build for build in self.builds if not build.is_refused]


def run_trial(site: Site, ways: list[list[Way]], seed: int, with_forms: bool = False) -> Trial:
    chance = Random(seed)
    content = random_content(chance)
    if with_forms:
        add_forms(content, Random(seed))
    rules = random_rules(content, ways, chance)
    shuffled = chance.sample(content.things, len(content.things))
    builds = [build(site, content, rules[:count], shuffled) for count in range(len(rules) + 1)]
    as_sections = build(site, content, rules, shuffled, groups_by_folder=True)
    return Trial(site, content, builds, renamed=build(site, content, rules, shuffled[::-1]), as_sections=as_sections)


def build(site: Site, content: Content, rules: list[Rule], order: list[Thing], groups_by_folder: bool = False) -> Build:
    """Builds over the last output, as an owner would, so that a file left behind is found too."""
    source = Source(prefixes={thing: f"n{place:02}" for place, thing in enumerate(order)})
    add_content(source, content)
    if content.is_translated:
        add_translations(source, content)
    for rule, language in zip(rules, cycle(LANGUAGES)):
        if content.is_translated:
            write_in_a_translation(source, rule, language)
        else:
            rule.way.write(source, rule)
    for folder in content.all(Folder):
        if groups_by_folder and folder.has_index:
            source.add_keys(source.markdown(folder), {"group_by": "folder"})
    source.write(site)

    result = site.build(status=None)
    if result.status != 0:
        assert result.status == 1 and result.errors, result.stderr
        return Build(rules, is_refused=True, files={}, published=set(), listed=set(), untouched=set())
    files = snapshot(site.output.folder)
    listed = written_markers(Unlisted(content, rules).listed_files(files))
    untouched = {path for path, data in files.items() if data in source.files.values()}
    published = published_markers(files)
    return Build(rules, is_refused=False, files=files, published=published, listed=listed, untouched=untouched)
