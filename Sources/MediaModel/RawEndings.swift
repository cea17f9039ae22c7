/// The endings of cameras' RAW files, in lower case. Most of them start as a TIFF does, so only the name tells.
package let rawEndings: Set = [
    "3fr", "arq", "arw", "cr2", "cr3", "crw", "dcr", "dng", "erf", "fff", "iiq", "kdc", "mef", "mos", "mrw", "nef",
    "nrw", "orf", "pef", "raf", "raw", "rw2", "rwl", "sr2", "srf", "srw", "x3f",
]
