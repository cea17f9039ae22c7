"""What the manual promises to keep out of the output. Where it promises nothing, nothing is expected."""

from hiding.rules import LEAST_STARS, Effect, Rule
from hiding.things import Content, FileLink, Photo, Thing, Use


def secret_markers(content: Content, rules: list[Rule]) -> set[str]:
    return {thing.marker for thing in content.things if is_secret(thing, content, rules)}


def is_secret(thing: Thing, content: Content, rules: list[Rule]) -> bool:
    if is_hidden(thing, content, rules) or is_locked(thing, rules):
        return True
    return is_left_out(thing, rules) and not has_second_route(thing, content)


def is_under(effect: Effect, thing: Thing, rules: list[Rule]) -> bool:
    """Whether such a rule is aimed at the thing, at a link to it, or at a folder above it."""
    return any(rule.effect is effect and thing.is_within(rule.target.real) for rule in rules)


def is_hidden(thing: Thing, content: Content, rules: list[Rule]) -> bool:
    """By a rule that wins over every route to the thing."""
    if is_under(Effect.HIDES, thing.real, rules):
        return True
    is_featured = any(each.use is Use.FEATURED_IMAGE and each.target.real is thing.real for each in content.mentions)
    return is_under(Effect.HIDES_BUT_FOR_COVER, thing.real, rules) and not is_featured


def is_singled_out(photo: Photo, rules: list[Rule]) -> bool:
    """Whether a rule hides this very photo, and not just a folder with it."""
    return any(rule.effect is Effect.HIDES and rule.target.real is photo for rule in rules)


def holds_back_its_copies(photo: Photo, rules: list[Rule]) -> bool:
    """What lies in a hidden or ignored folder says nothing of its copies."""
    is_put_away = is_under(Effect.HIDES, photo.folder, rules) or is_under(Effect.IGNORES, photo, rules)
    return is_singled_out(photo, rules) and not is_put_away


def is_locked(thing: Thing, rules: list[Rule]) -> bool:
    """The title and the address of the folder that has the password are public."""
    return thing.parent is not None and is_under(Effect.LOCKS, thing.parent, rules)


def is_left_out(thing: Thing, rules: list[Rule]) -> bool:
    """Of its own album only."""
    if is_under(Effect.HIDES, thing, rules) or is_under(Effect.IGNORES, thing, rules):
        return True
    if isinstance(thing, Photo) and thing.stars < LEAST_STARS and is_under(Effect.KEEPS_ONLY_STARRED, thing, rules):
        return True
    return isinstance(thing, Photo | FileLink) and is_under(Effect.KEEPS_ONLY_LISTED, thing, rules)


def has_second_route(thing: Thing, content: Content) -> bool:
    is_mentioned = any(mention.target is thing for mention in content.mentions)
    is_linked = any(link.target is thing for link in content.all(FileLink))
    return is_mentioned or is_linked or content.is_behind_folder_link(thing)
