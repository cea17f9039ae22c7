"""A picture that must not get out, and a search for it that a rendition without a name cannot escape."""

from PIL import Image

from support.pictures import Picture
from support.site import Output

SECRET = Picture(color="red", caption="zzsecret")
# For the other pictures of such a site, since random pixels might be red too.
PLAIN = Picture(color="gray")


def secret_traces(output: Output) -> list[str]:
    """The files that have the secret picture's caption, or its pixels."""
    pictures = output.files("*.webp") + output.files("*.jpg")
    return output.mentions("zzsecret") + [name for name in pictures if is_red(output, name)]


def is_red(output: Output, name: str) -> bool:
    with Image.open(output.path(name)) as picture:
        red, green, blue = picture.convert("RGB").resize((1, 1)).tobytes()
    return red > 200 and green < 60 and blue < 60
