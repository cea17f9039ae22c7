import CXXHash

/// XXH3, for other modules. Outputs that are online record their files with it, so it must never change.
package func hash64(_ bytes: UnsafeRawBufferPointer) -> UInt64 { XXH3_64bits(bytes.baseAddress, bytes.count) }
