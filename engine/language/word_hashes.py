"""The hashes by which spaCy's network finds a token's rows in its tables. Both are of the MurmurHash family."""

import struct
from itertools import groupby

BITS = 2**64 - 1
LONGEST_SHAPED = 99
LONGEST_RUN = 4  # of one kind of character, in a shape


def text_hash(text: str) -> int:
    """MurmurHash64A, with a seed of 1."""
    data, factor = text.encode(errors="surrogatepass"), 0xC6A4A7935BD1E995
    whole = len(data) // 8
    value = 1 ^ len(data) * factor & BITS
    for block in struct.unpack_from(f"<{whole}Q", data):
        mixed = block * factor & BITS
        value = (value ^ (mixed ^ mixed >> 47) * factor) * factor & BITS
    if tail := data[8 * whole :]:
        value = (value ^ int.from_bytes(tail, "little")) * factor & BITS
    value = (value ^ value >> 47) * factor & BITS
    return value ^ value >> 47


def four_hashes(key: int, seed: int) -> tuple[int, int, int, int]:
    """MurmurHash3's 128 bits for one 64-bit key, in four parts."""
    key = key * 0x87C37B91114253D5 & BITS
    start = seed ^ 8
    low = ((key << 31 | key >> 33) * 0x4CF5AD432745937F ^ start) + start
    low, high = _avalanche(low & BITS), _avalanche(low + start & BITS)
    low, high = low + high & BITS, low + 2 * high & BITS
    return low & 0xFFFFFFFF, low >> 32, high & 0xFFFFFFFF, high >> 32


def _avalanche(value: int) -> int:
    for factor in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        value = (value ^ value >> 33) * factor & BITS
    return value ^ value >> 33


def shape(text: str) -> str:
    """The kinds of its characters: Window-95 has the shape Xxxxx-dd."""
    if len(text) > LONGEST_SHAPED:
        return "LONG"
    return "".join(kind * min(len(list(run)), LONGEST_RUN) for kind, run in groupby(map(_kind, text)))


def _kind(character: str) -> str:
    if character.isalpha():
        return "X" if character.isupper() else "x"
    return "d" if character.isdigit() else character
