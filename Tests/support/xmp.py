"""Stars and keywords, as a photo editor writes them."""

from collections.abc import Sequence

NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "lr": "http://ns.adobe.com/lightroom/1.0/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
}


def xmp(rating: int | None = None, keywords: Sequence[str] = (), hierarchies: Sequence[str] = ()) -> str:
    """The text of a sidecar, or a packet to embed. A hierarchy has a vertical bar between its levels."""
    properties = bag("dc:subject", keywords) + bag("lr:hierarchicalSubject", hierarchies)
    if rating is not None:
        properties += f"<xmp:Rating>{rating}</xmp:Rating>"
    namespaces = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in NAMESPACES.items())
    return (
        '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
        f'<rdf:Description rdf:about="" {namespaces}>{properties}</rdf:Description></rdf:RDF></x:xmpmeta>'
    )


def bag(name: str, values: Sequence[str]) -> str:
    entries = "".join(f"<rdf:li>{value}</rdf:li>" for value in values)
    return f"<{name}><rdf:Bag>{entries}</rdf:Bag></{name}>" if values else ""


def jpeg_with_xmp(jpeg: bytes, packet: str) -> bytes:
    """Puts an APP1 segment right after the two bytes that start the file."""
    payload = NAMESPACES["xmp"].encode() + b"\0" + packet.encode()
    segment = b"\xff\xe1" + (len(payload) + 2).to_bytes(2, "big") + payload
    return jpeg[:2] + segment + jpeg[2:]
