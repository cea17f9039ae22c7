"""How gridsite knows an unchanged copy of its theme."""


def theme_digest(name: str, content: bytes) -> str:
    """As `ThemeFile.digest` in CopyRecord.swift."""
    state = 0xCBF29CE484222325
    for byte in f"{name}\n".encode() + content:
        state = (state ^ byte) * 0x100000001B3 % 2**64
    return f"{(state ^ state >> 32) % 2**32:08x}"
