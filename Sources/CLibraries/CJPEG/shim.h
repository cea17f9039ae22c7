// What TurboJPEG does not offer. libjpeg reports errors by longjmp, which Swift cannot take.
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

#include <jpeglib.h>

#include "huffman.h"

#include <jerror.h>

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf exit;
    // The share of the first scan's rows that had been read when its data gave out.
    double shareRead;
} GridsiteJPEGErrors;

static inline void gridsite_jpeg_fail(j_common_ptr codec) { longjmp(((GridsiteJPEGErrors *)codec->err)->exit, 1); }

static inline void gridsite_jpeg_note_gap(j_common_ptr codec, int level) {
    int code = codec->err->msg_code;
    if (level >= 0 || (code != JWRN_HIT_MARKER && code != JWRN_JPEG_EOF && code != JWRN_MUST_RESYNC)) return;
    j_decompress_ptr decoder = (j_decompress_ptr)codec;
    // A marker out of turn loses only the rows up to the next one, unless it is the end.
    if (code == JWRN_MUST_RESYNC && decoder->unread_marker != JPEG_EOI) return;
    if (code == JWRN_HIT_MARKER && decoder->restart_interval && decoder->unread_marker != JPEG_EOI) return;
    double share = (double)decoder->input_iMCU_row / decoder->total_iMCU_rows;
    // Later scans only sharpen what the first has drawn.
    ((GridsiteJPEGErrors *)codec->err)->shareRead = decoder->input_scan_number > 1 ? 0.999 : share;
    gridsite_jpeg_fail(codec);
}

// Reads every row at the smallest scale, and keeps none.
static inline void gridsite_jpeg_skim(j_decompress_ptr decoder) {
    decoder->scale_denom = 8;
    jpeg_start_decompress(decoder);
    JDIMENSION length = decoder->output_width * decoder->output_components;
    JSAMPARRAY row = decoder->mem->alloc_sarray((j_common_ptr)decoder, JPOOL_IMAGE, length, 1);
    while (decoder->output_scanline < decoder->output_height) jpeg_read_scanlines(decoder, row, 1);
}

// How much of the picture the file has data for: 1 if none is missing, or if it cannot be decoded at all.
static inline double gridsite_jpeg_share_present(const unsigned char *bytes, size_t count) {
    struct jpeg_decompress_struct decoder = {0};
    volatile GridsiteJPEGErrors errors = {.shareRead = 1};
    GridsiteJPEGErrors *handler = (GridsiteJPEGErrors *)&errors;
    decoder.err = jpeg_std_error(&handler->manager);
    handler->manager.error_exit = gridsite_jpeg_fail;
    handler->manager.emit_message = gridsite_jpeg_note_gap;
    if (!setjmp(handler->exit)) {
        jpeg_create_decompress(&decoder);
        jpeg_mem_src(&decoder, bytes, count);
        jpeg_read_header(&decoder, TRUE);
        gridsite_jpeg_skim(&decoder);
    }
    jpeg_destroy_decompress(&decoder);
    return errors.shareRead;
}

static inline void gridsite_jpeg_fail_at_warning(j_common_ptr codec, int level) {
    if (level < 0) gridsite_jpeg_fail(codec);
}

static inline void gridsite_jpeg_ignore_message(j_common_ptr codec, int level) {}

// Whether all from the first scan to the end marker is picture data: no comment, no metadata and no stray bytes.
static inline int gridsite_jpeg_has_bare_scans(const unsigned char *bytes, size_t count) {
    struct jpeg_decompress_struct decoder = {0};
    GridsiteJPEGErrors errors;
    volatile int isBare = 0;
    decoder.err = jpeg_std_error(&errors.manager);
    errors.manager.error_exit = gridsite_jpeg_fail;
    errors.manager.emit_message = gridsite_jpeg_fail_at_warning;
    if (!setjmp(errors.exit)) {
        jpeg_create_decompress(&decoder);
        jpeg_mem_src(&decoder, bytes, count);
        jpeg_read_header(&decoder, TRUE);
        jpeg_save_markers(&decoder, JPEG_COM, 1);
        for (int number = 0; number < 16; number++) jpeg_save_markers(&decoder, JPEG_APP0 + number, 1);
        gridsite_jpeg_skim(&decoder);
        while (!jpeg_input_complete(&decoder)) jpeg_consume_input(&decoder);
        isBare = decoder.marker_list == NULL;
    }
    jpeg_destroy_decompress(&decoder);
    return isBare;
}

// Writes the same coefficients into a new JPEG, which loses nothing of the picture and keeps nothing else.
// The caller frees `*copy`. Gives 0 on failure.
static inline int gridsite_jpeg_transcribe(const unsigned char *bytes, size_t count, unsigned char **copy,
                                           unsigned long *copyCount) {
    struct jpeg_decompress_struct decoder = {0};
    struct jpeg_compress_struct encoder = {0};
    GridsiteJPEGErrors errors;
    volatile int isDone = 0;
    decoder.err = encoder.err = jpeg_std_error(&errors.manager);
    errors.manager.error_exit = gridsite_jpeg_fail;
    errors.manager.emit_message = gridsite_jpeg_ignore_message;
    if (!setjmp(errors.exit)) {
        jpeg_create_decompress(&decoder);
        jpeg_create_compress(&encoder);
        jpeg_mem_src(&decoder, bytes, count);
        jpeg_read_header(&decoder, TRUE);
        jvirt_barray_ptr *coefficients = jpeg_read_coefficients(&decoder);
        jpeg_copy_critical_parameters(&decoder, &encoder);
        encoder.optimize_coding = TRUE;
        jpeg_mem_dest(&encoder, copy, copyCount);
        jpeg_write_coefficients(&encoder, coefficients);
        jpeg_finish_compress(&encoder);
        isDone = 1;
    } else {
        // libjpeg may have replaced its buffer without saying so.
        *copy = NULL;
    }
    jpeg_destroy_compress(&encoder);
    jpeg_destroy_decompress(&decoder);
    return isDone;
}

typedef struct {
    const unsigned char *samples;
    size_t stride;
    int rowCount;
} GridsitePlane;

enum { GRIDSITE_STRIP_HEIGHT = 2 * DCTSIZE, GRIDSITE_STRIPS_TO_A_SAMPLE = 8 };

// One whole JPEG, of every `step`-th strip of the planes.
static inline void gridsite_jpeg_write(j_compress_ptr encoder, const GridsitePlane *planes, int height, int step) {
    encoder->image_height = height;
    jpeg_start_compress(encoder, TRUE);
    JSAMPROW rows[3][GRIDSITE_STRIP_HEIGHT];
    JSAMPARRAY strips[3] = {rows[0], rows[1], rows[2]};
    for (int top = 0; top < height * step; top += GRIDSITE_STRIP_HEIGHT * step) {
        for (int index = 0; index < 3; index++) {
            GridsitePlane plane = planes[index];
            for (int row = 0; row < GRIDSITE_STRIP_HEIGHT; row++) {
                int y = (index == 0 ? top : top / 2) + row;
                if (y >= plane.rowCount) y = plane.rowCount - 1;
                rows[index][row] = (JSAMPROW)plane.samples + plane.stride * y;
            }
        }
        jpeg_write_raw_data(encoder, strips, GRIDSITE_STRIP_HEIGHT);
    }
    jpeg_finish_compress(encoder);
}

// Encodes three planes in 4:2:0, with Huffman tables made to fit. Each row must be filled up to a whole block.
// The caller frees `*bytes`, whatever the result. Gives 0 on failure.
static inline int gridsite_jpeg_encode(const GridsitePlane *planes, int width, int height, int quality,
                                       unsigned char **bytes, unsigned long *count) {
    struct jpeg_compress_struct encoder = {0};
    GridsiteJPEGErrors errors;
    volatile int isDone = 0;
    encoder.err = jpeg_std_error(&errors.manager);
    errors.manager.error_exit = gridsite_jpeg_fail;
    if (!setjmp(errors.exit)) {
        jpeg_create_compress(&encoder);
        jpeg_mem_dest(&encoder, bytes, count);
        encoder.image_width = width;
        encoder.input_components = 3;
        encoder.in_color_space = JCS_YCbCr;
        jpeg_set_defaults(&encoder);
        jpeg_set_quality(&encoder, quality, TRUE);
        encoder.raw_data_in = TRUE;
        encoder.optimize_coding = TRUE;
        // Fitting the tables takes longer than encoding. For a large picture, a sample serves as well.
        int sampleCount = height / GRIDSITE_STRIP_HEIGHT / GRIDSITE_STRIPS_TO_A_SAMPLE;
        if (sampleCount >= 4) {
            gridsite_jpeg_write(&encoder, planes, sampleCount * GRIDSITE_STRIP_HEIGHT, GRIDSITE_STRIPS_TO_A_SAMPLE);
            for (int index = 0; index < 2; index++) {
                gridsite_jpeg_complete_table(encoder.dc_huff_tbl_ptrs[index], 0);
                gridsite_jpeg_complete_table(encoder.ac_huff_tbl_ptrs[index], 1);
            }
            free(*bytes);
            *bytes = NULL;
            *count = 0;
            jpeg_mem_dest(&encoder, bytes, count);
            encoder.optimize_coding = FALSE;
        }
        gridsite_jpeg_write(&encoder, planes, height, 1);
        isDone = 1;
    } else {
        // libjpeg may have replaced its buffer without saying so.
        *bytes = NULL;
    }
    jpeg_destroy_compress(&encoder);
    return isDone;
}
