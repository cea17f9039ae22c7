"""Many workers inside libvips at once."""

from support.cards import card, saved


def test_many_small_pictures_are_resized_at_once_without_a_crash(make_site):
    # With Debian 12's Orc in use, most builds of this site corrupt the heap.
    # It is libvips that resizes a grey JPEG.
    pictures = {f"{number}.jpg": saved(card(64 + number // 9, 48 + number % 9).convert("L")) for number in range(600)}
    site = make_site(pictures | {"gridsite.yaml": "images: {sizes: [8, 12, 16, 20, 24, 32]}\npage_size: 600"})
    site.build("--jobs", "8")
    assert sorted(site.output.page("/").values("data-item")) == sorted(pictures)
