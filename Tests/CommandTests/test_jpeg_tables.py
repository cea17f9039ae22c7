"""A large JPEG's Huffman tables are fitted to a sample of its rows, and must serve the other rows too."""

import numpy
import pytest
from PIL import Image

from support.cards import saved
from support.published import published


@pytest.mark.parametrize("quality", [87, 100])
def test_detail_that_the_sample_lacks_is_kept(make_site, quality):
    pixels = numpy.random.default_rng(1).choice(numpy.array([0, 255], numpy.uint8), (640, 320, 3))
    for top in range(0, 640, 128):
        pixels[max(0, top - 16) : top + 32] = 128
    source = saved(Image.fromarray(pixels), quality=100)
    site = make_site({"a.jpg": source, "gridsite.yaml": f"images: {{quality: {quality}}}"})
    site.build("--strict")
    shown = numpy.asarray(published(site.output)["a.jpg"].image.convert("L"), float)
    assert numpy.abs(shown - numpy.asarray(Image.fromarray(pixels).convert("L"))).mean() < 6
