"""Huge pictures stream, or take turns, so that memory does not grow with them or with the cores."""

import struct
import subprocess
import sys
from io import BytesIO

from PIL import Image

from support import binary
from support.published import published

# A process starts with its parent's peak, so a small one stands between the tests and gridsite.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024)
"""


def peak_megabytes(site, *arguments, under=()):
    command = [sys.executable, "-c", MEASURE, *under, binary(), *arguments, "--strict"]
    result = subprocess.run(command, cwd=site.folder, env=site.environment, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stderr
    return int(result.stdout) / 1e6


def write_tiff(path, width, height):
    """Black 16-bit RGB in one strip, with its tags after the pixels. It is sparse, and so takes no room."""
    length = 6 * width * height
    tags = {256: width, 257: height, 258: 16, 259: 1, 262: 2, 273: 8, 277: 3, 278: height, 279: length}
    entries = [struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items()]
    with path.open("wb") as file:
        file.write(b"II*\0" + struct.pack("<I", 8 + length) + path.name.encode())
        file.seek(8 + length)
        file.write(struct.pack("<H", len(entries)) + b"".join(entries) + bytes(4))


def test_eight_tiffs_of_100_megapixels(make_site):
    site = make_site()
    for number in range(8):
        write_tiff(site.folder / f"{number}.tif", 12_500, 8000)
    assert peak_megabytes(site, "check") < 150
    assert peak_megabytes(site, "build", "-o", site.output.folder, "--jobs", "2") < 1000
    assert [item.image.size for item in published(site.output).values()] == [(2000, 1280)] * 8


def test_progressive_jpegs_that_do_not_fit_the_budget_together_take_turns(make_site):
    jpeg = BytesIO()
    Image.new("RGB", (10_000, 8000), "teal").save(jpeg, "JPEG", progressive=True, subsampling=0)
    site = make_site({f"{number}.jpg": jpeg.getvalue() + bytes(number) for number in range(2)})
    # The decoder holds 480 MB of each. A limit of 1,400 MB has room for both, and makes the budget 700 MB.
    limit = ["prlimit", "--data=1400000000"]
    assert peak_megabytes(site, "build", "-o", site.output.folder, "--jobs", "2", under=limit) < 700
    assert len(published(site.output)) == 2
