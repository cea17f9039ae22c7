"""ICC profiles for wide-colour pictures, made by giving Little CMS's sRGB profile other primaries."""

import struct
from io import BytesIO

from PIL import Image, ImageCms

Primaries = tuple[tuple[float, float, float], ...]

# The XYZ of red, green and blue, adapted to D50.
DISPLAY_P3: Primaries = ((0.51512, 0.24120, -0.00105), (0.29198, 0.69225, 0.04189), (0.15710, 0.06657, 0.78407))
BT_2020: Primaries = ((0.67348, 0.27904, -0.00194), (0.16566, 0.67534, 0.02998), (0.12505, 0.04561, 0.79684))
ADOBE_RGB: Primaries = ((0.60974, 0.31111, 0.01947), (0.20528, 0.62567, 0.06087), (0.14919, 0.06322, 0.74457))


def icc_profile(primaries: Primaries, gamma: float | None = None) -> bytes:
    """Without `gamma`, it keeps sRGB's tone curve."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())

    def put(tag: bytes, layout: str, *values: int) -> None:
        (offset,) = struct.unpack_from(">I", profile, profile.index(tag, 128) + 4)
        struct.pack_into(layout, profile, offset + 8, *values)

    for tag, colour in zip((b"rXYZ", b"gXYZ", b"bXYZ"), primaries, strict=True):
        put(tag, ">3i", *(round(value * 65536) for value in colour))
    if gamma:
        put(b"rTRC", ">2Hi", 0, 0, round(gamma * 65536))  # the three channels share one curve
    profile[24:36] = struct.pack(">6H", 2024, 1, 1, 0, 0, 0)  # in place of the time it was made
    return bytes(profile)


def as_shown(image: Image.Image, screen: Primaries | None = None) -> Image.Image:
    """In the colours of an sRGB screen, or of one with these primaries."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
    own = image.info.get("icc_profile")
    source = ImageCms.ImageCmsProfile(BytesIO(own)) if own else srgb
    target = ImageCms.ImageCmsProfile(BytesIO(icc_profile(screen))) if screen else srgb
    shown = ImageCms.profileToProfile(image if own else image.convert("RGB"), source, target, outputMode="RGB")
    assert shown is not None
    return shown
