"""Parsed HTML and SVG, with a small part of CSS's selectors."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser

VOID_TAGS = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
COMPOUND = re.compile(r"(?:\[[^\]]*\]|[^\s\[])+")
SIMPLE = re.compile(r"([#.]?)([\w-]+)|\[([\w:-]+)(?:=([\"']?)(.*?)\4)?\]")


@dataclass(eq=False)
class Element:
    tag: str
    attrs: dict[str, str]
    children: list["Element | str"] = field(default_factory=list, repr=False)

    def __getitem__(self, name: str) -> str:
        return self.attrs[name]

    def get(self, name: str) -> str | None:
        return self.attrs.get(name)

    @property
    def text(self) -> str:
        """All the text inside, with runs of white space as one space."""
        return " ".join(self.raw_text.split())

    @property
    def raw_text(self) -> str:
        return "".join(child if isinstance(child, str) else child.raw_text for child in self.children)

    def descendants(self) -> Iterator["Element"]:
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    def select(self, selector: str) -> list["Element"]:
        """Understands `tag`, `.class`, `#id`, `[name]`, `[name="value"]`, and a space for descendants."""
        found = [self]
        for compound in COMPOUND.findall(selector):
            if SIMPLE.sub("", compound):
                raise ValueError(f"unsupported selector: {selector}")
            inside = dict.fromkeys(element for scope in found for element in scope.descendants())
            found = [element for element in inside if all(map(element._matches, SIMPLE.finditer(compound)))]
        return found

    def one(self, selector: str) -> "Element":
        found = self.select(selector)
        assert len(found) == 1, f"{len(found)} elements match {selector}"
        return found[0]

    def values(self, attribute: str) -> list[str]:
        """That attribute of every element that has it, in order: `page.values("data-item")`."""
        return [element[attribute] for element in self.select(f"[{attribute}]")]

    def _matches(self, simple: re.Match[str]) -> bool:
        sign, word, attribute, _, value = simple.groups()
        if attribute:
            return attribute in self.attrs and value in (None, self.attrs[attribute])
        if sign == ".":
            return word in self.attrs.get("class", "").split()
        return word == (self.get("id") if sign else self.tag)


class TreeBuilder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("#document", {})]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in VOID_TAGS:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        if any(element.tag == tag for element in self.open):
            while self.open.pop().tag != tag:
                pass

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def parse_html(text: str) -> Element:
    """Expects end tags to be written out, optional ones too."""
    builder = TreeBuilder()
    builder.feed(text)
    builder.close()
    return builder.open[0]
