/// Eight hexadecimal digits that tell names apart. Addresses are made from it, so it must never change (FNV-1a).
@inlinable  // or another module would fetch each byte through a protocol
package func shortHash(_ bytes: some Sequence<UInt8>) -> String {
    let hash = bytes.reduce(0xcbf2_9ce4_8422_2325 as UInt64) { ($0 ^ UInt64($1)) &* 0x100_0000_01b3 }
    return String(String((hash ^ (hash >> 32)) & 0xffff_ffff | 1 << 32, radix: 16).dropFirst())
}
