// Swift cannot import ISA-L's state, for the long arrays in it, so it gets a pointer to one.
#include <isa-l/igzip_lib.h>
#include <stdlib.h>

// For a zlib stream. The caller frees it. Gives NULL on failure.
static inline void *gridsite_inflater_new(void) {
    struct inflate_state *state = calloc(1, sizeof *state);
    if (!state) return NULL;
    isal_inflate_init(state);
    state->crc_flag = ISAL_ZLIB;
    return state;
}

typedef struct {
    size_t readCount, writtenCount;
    int isDamaged;
    // The stream has ended, and its checksum is right.
    int isFinished;
} GridsiteInflation;

// Goes on until the input is used up or the output is full.
static inline GridsiteInflation gridsite_inflate(void *inflater, const void *in, uint32_t inCount, void *out,
                                                 uint32_t outCount) {
    struct inflate_state *state = inflater;
    state->next_in = (uint8_t *)in;
    state->avail_in = inCount;
    state->next_out = out;
    state->avail_out = outCount;
    int isDamaged = isal_inflate(state) != ISAL_DECOMP_OK;
    return (GridsiteInflation){inCount - state->avail_in, outCount - state->avail_out, isDamaged,
                               state->block_state == ISAL_BLOCK_FINISH};
}
