#include <libde265/de265.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

// Where a damaged slice ends early, Debian 12's libde265 gives no warning, and leaves the rest of its picture as it found
// the memory. That may hold another photo. It does not always use the allocator that it is given, and libheif takes none.
// So from this call on, all memory that the process gets is filled with the complement of this byte, which is zero.
static inline void gridsite_zero_new_memory(void) {
#ifdef __GLIBC__
    mallopt(M_PERTURB, 0xff);
#endif
}
