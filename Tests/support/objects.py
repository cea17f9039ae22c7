"""Documents, recordings and workbooks for scenarios, and what a built site says of an object."""

import json
import subprocess
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from xml.sax.saxutils import escape
from zipfile import ZipFile

from support.site import Site

Colour = tuple[int, int, int]


def pdf(*texts: str, color: Colour = (255, 255, 255), size: tuple[int, int] = (200, 100)) -> bytes:
    """A page for each text, on a ground of one colour."""
    font = "/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Times-Roman>> >> >>"
    kids = " ".join(f"{3 + 2 * page} 0 R" for page in range(len(texts)))
    objects = ["<</Type /Catalog /Pages 2 0 R>>", f"<</Type /Pages /Count {len(texts)} /Kids [{kids}]>>"]
    width, height = size
    for text in texts:
        ground = " ".join(f"{level / 255:.3f}" for level in color) + f" rg 0 0 {width} {height} re f"
        lines = " ".join(f"({line}) '" for line in text.splitlines())
        drawing = f"{ground} 0 g BT /F 10 Tf 14 TL {width // 10} {height * 9 // 10} Td {lines} ET"
        box = f"/MediaBox [0 0 {width} {height}]"
        objects.append(f"<</Type /Page /Parent 2 0 R {box} {font} /Contents {len(objects) + 2} 0 R>>")
        objects.append(f"<</Length {len(drawing)}>>\nstream\n{drawing}\nendstream")
    file, offsets = "%PDF-1.4\n", []
    for number, content in enumerate(objects, 1):
        offsets.append(len(file))
        file += f"{number} 0 obj\n{content}\nendobj\n"
    table = "".join(f"{offset:010} 00000 n \n" for offset in offsets)
    end = f"trailer\n<</Root 1 0 R /Size {len(objects) + 1}>>\nstartxref\n{len(file)}\n%%EOF\n"
    return f"{file}xref\n0 {len(objects) + 1}\n0000000000 65535 f \n{table}{end}".encode()


@cache
def recording(seconds: float = 0.3, ending: str = "mp3", title: str = "Untitled") -> bytes:
    """A tone that swells and fades."""
    tone = ["-f", "lavfi", "-i", f"aevalsrc='sin(2000*t)*sin(3*t)*sin(7*t)':d={seconds}:s=16000"]
    with TemporaryDirectory() as folder:
        file = Path(folder, f"a.{ending}")
        subprocess.run(["ffmpeg", "-v", "error", *tone, "-metadata", f"title={title}", str(file)], check=True)
        return file.read_bytes()


def subtitles(text: str) -> str:
    return f"1\n00:00:00,000 --> 00:00:30,000\n{text}\n"


def workbook(rows: Sequence[Sequence[str]]) -> bytes:
    """One sheet of texts."""

    def relation(kind: str, target: str) -> str:
        return (
            f'<Relationships><Relationship Id="a" Type="http://example.org/{kind}" Target="{target}"/></Relationships>'
        )

    cells = ["".join(f'<c t="inlineStr"><is><t>{escape(text)}</t></is></c>' for text in row) for row in rows]
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("_rels/.rels", relation("officeDocument", "book.xml"))
        archive.writestr("book.xml", '<workbook><sheet name="Objects" id="a"/></workbook>')
        archive.writestr("_rels/book.xml.rels", relation("worksheet", "sheet.xml"))
        archive.writestr("sheet.xml", f"<worksheet>{''.join(f'<row>{row}</row>' for row in cells)}</worksheet>")
    return file.getvalue()


def views(site: Site, page: str) -> list[dict[str, Any]]:
    """What the viewer is told of each view of the object that has this page."""
    script = site.output.text(page + "views.js")
    return list(json.loads(script.removeprefix("gridsite.views = ").removesuffix(";\n")))
