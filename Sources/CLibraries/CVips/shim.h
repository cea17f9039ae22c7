// Swift cannot call variadic C functions. Each wrapper gives NULL on failure.
#include <vips/vips.h>
// It needs the header above.
#include <vips/vector.h>

#include "pango.h"

// Swift has other names for GLib's flags from GLib 2.88 on, so they are named here. `make check-glib` checks that.
static const GLogLevelFlags gridsite_log_warnings = G_LOG_LEVEL_WARNING | G_LOG_LEVEL_INFO;
static const GLogLevelFlags gridsite_log_fatal_errors = G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL;
static const GConverterFlags gridsite_input_at_end = G_CONVERTER_INPUT_AT_END;

#define GRIDSITE_RESULT(call) \
    VipsImage *out = NULL;    \
    return (call) ? NULL : out

static inline VipsImage *gridsite_load(const void *bytes, size_t count, const char *options) {
    return vips_image_new_from_buffer(bytes, count, options, NULL);
}

typedef gint64 (*GridsiteRead)(VipsSourceCustom *source, void *buffer, gint64 count, void *context);
typedef gint64 (*GridsiteSeek)(VipsSourceCustom *source, gint64 offset, int whence, void *context);

// Loads through callbacks, which libvips can neither map nor, with the loader named, read whole to guess the format.
// `release` gets the context once libvips is done with it.
static inline VipsImage *gridsite_load_stream(const char *loader, const char *options, GridsiteRead read,
                                              GridsiteSeek seek, void *context, GDestroyNotify release) {
    VipsSourceCustom *source = vips_source_custom_new();
    if (!source) {
        release(context);
        return NULL;
    }
    g_object_set_data_full(G_OBJECT(source), "gridsite", context, release);
    g_signal_connect(source, "read", G_CALLBACK(read), context);
    g_signal_connect(source, "seek", G_CALLBACK(seek), context);
    VipsImage *out = NULL;
    VipsOperation *load = vips_operation_new(loader);
    if (load) {
        g_object_set(load, "source", source, NULL);
        if (!vips_object_set_from_string(VIPS_OBJECT(load), options) && !vips_cache_operation_buildp(&load)) {
            g_object_get(load, "out", &out, NULL);
        }
        vips_object_unref_outputs(VIPS_OBJECT(load));
        g_object_unref(load);
    }
    g_object_unref(source);
    return out;
}

static inline VipsImage *gridsite_load_frames(const void *bytes, size_t count, int width, int height) {
    GRIDSITE_RESULT(vips_thumbnail_buffer((void *)bytes, count, &out, width, "height", height, "size", VIPS_SIZE_FORCE,
                                          "no_rotate", TRUE, "option_string", "n=-1,fail_on=error", NULL));
}

static inline VipsImage *gridsite_resize(VipsImage *in, double across, double down, double gap) {
    GRIDSITE_RESULT(vips_resize(in, &out, across, "vscale", down, "gap", gap, NULL));
}

static inline VipsImage *gridsite_crop(VipsImage *in, int x, int y, int width, int height) {
    GRIDSITE_RESULT(vips_extract_area(in, &out, x, y, width, height, NULL));
}

static inline VipsImage *gridsite_premultiply(VipsImage *in) { GRIDSITE_RESULT(vips_premultiply(in, &out, NULL)); }

static inline VipsImage *gridsite_unpremultiply(VipsImage *in) { GRIDSITE_RESULT(vips_unpremultiply(in, &out, NULL)); }

static inline VipsImage *gridsite_round(VipsImage *in) { GRIDSITE_RESULT(vips_rint(in, &out, NULL)); }

static inline VipsImage *gridsite_cast(VipsImage *in, VipsBandFormat format) {
    GRIDSITE_RESULT(vips_cast(in, &out, format, NULL));
}

static inline VipsImage *gridsite_copy(VipsImage *in) { GRIDSITE_RESULT(vips_copy(in, &out, NULL)); }

static inline VipsImage *gridsite_autorotate(VipsImage *in) { GRIDSITE_RESULT(vips_autorot(in, &out, NULL)); }

static inline VipsImage *gridsite_scale(VipsImage *in, double factor) {
    GRIDSITE_RESULT(vips_linear1(in, &out, factor, 0, NULL));
}

static inline VipsImage *gridsite_first_bands(VipsImage *in, int count) {
    GRIDSITE_RESULT(vips_extract_band(in, &out, 0, "n", count, NULL));
}

static inline VipsImage *gridsite_take_as(VipsImage *in, VipsInterpretation kind) {
    GRIDSITE_RESULT(vips_copy(in, &out, "interpretation", kind, NULL));
}

static inline VipsImage *gridsite_blur(VipsImage *in, double sigma) {
    GRIDSITE_RESULT(vips_gaussblur(in, &out, sigma, "min_ampl", 0.02, NULL));
}

// It lasts until the region is next used.
static inline const void *gridsite_read_row(VipsRegion *region, int y) {
    VipsRect row = {0, y, region->im->Xsize, 1};
    return vips_region_prepare(region, &row) ? NULL : VIPS_REGION_ADDR(region, 0, y);
}

// A copy in memory, without metadata.
static inline VipsImage *gridsite_read_rows(VipsRegion *region, int top, int count) {
    VipsImage *in = region->im, *out = vips_image_new_memory();
    vips_image_init_fields(out, in->Xsize, count, in->Bands, in->BandFmt, in->Coding, in->Type, 1, 1);
    for (int y = 0; y < count; y++) {
        const void *row = gridsite_read_row(region, top + y);
        if (!row || vips_image_write_line(out, y, (VipsPel *)row)) {
            g_object_unref(out);
            return NULL;
        }
    }
    return out;
}

static inline VipsImage *gridsite_flatten(VipsImage *in, double grey) {
    VipsArrayDouble *background = vips_array_double_new(&grey, 1);
    VipsImage *out = NULL;
    int failed = vips_flatten(in, &out, "background", background, NULL);
    vips_area_unref(VIPS_AREA(background));
    return failed ? NULL : out;
}

// Each pixel is the mean of four, and an odd last row or column counts twice. Of a picture with a byte a sample.
// vips_shrink would take half of a pyramid's time, and rounds upwards, so that each level would be lighter.
static inline VipsImage *gridsite_halve(VipsImage *in) {
    if (vips_image_wio_input(in)) return NULL;
    int width = (in->Xsize + 1) / 2, height = (in->Ysize + 1) / 2, bands = in->Bands;
    VipsImage *out = vips_image_new_memory();
    vips_image_init_fields(out, width, height, bands, VIPS_FORMAT_UCHAR, VIPS_CODING_NONE, in->Type, 1, 1);
    if (vips_image_write_prepare(out)) {
        g_object_unref(out);
        return NULL;
    }
    for (int y = 0; y < height; y++) {
        const VipsPel *upper = VIPS_IMAGE_ADDR(in, 0, 2 * y);
        const VipsPel *lower = VIPS_IMAGE_ADDR(in, 0, VIPS_MIN(2 * y + 1, in->Ysize - 1));
        VipsPel *target = VIPS_IMAGE_ADDR(out, 0, y);
        for (int x = 0; x < width; x++) {
            size_t left = (size_t)2 * x * bands, right = (size_t)VIPS_MIN(2 * x + 1, in->Xsize - 1) * bands;
            for (int band = 0; band < bands; band++) {
                int sum = upper[left + band] + upper[right + band] + lower[left + band] + lower[right + band];
                // Halves are rounded up and down by turns.
                *target++ = (sum + 1 + (x & 1)) / 4;
            }
        }
    }
    return out;
}

static inline VipsImage *gridsite_join(VipsImage *first, VipsImage *second, VipsDirection direction) {
    GRIDSITE_RESULT(vips_join(first, second, &out, direction, NULL));
}

static inline VipsImage *gridsite_add_alpha(VipsImage *in) {
    GRIDSITE_RESULT(vips_bandjoin_const1(in, &out, 255, NULL));
}

// Of four bands.
static inline VipsImage *gridsite_fade(VipsImage *in, double opacity) {
    double factors[] = {1, 1, 1, opacity}, offsets[] = {0, 0, 0, 0};
    GRIDSITE_RESULT(vips_linear(in, &out, factors, offsets, 4, "uchar", TRUE, NULL));
}

static inline VipsImage *gridsite_overlay(VipsImage *below, VipsImage *above, int x, int y) {
    GRIDSITE_RESULT(vips_composite2(below, above, &out, VIPS_BLEND_MODE_OVER, "x", x, "y", y, NULL));
}

// Gives 0 on success.
static inline int gridsite_measure(VipsImage *in, double *mean, double *largest) {
    return vips_avg(in, mean, NULL) || vips_max(in, largest, NULL);
}

// Grey or sRGB, with or without alpha.
static inline VipsImage *gridsite_from_bytes(const void *samples, int width, int height, int bands) {
    size_t count = (size_t)width * height * bands;
    VipsImage *image = vips_image_new_from_memory_copy(samples, count, width, height, bands, VIPS_FORMAT_UCHAR);
    if (image) image->Type = bands < 3 ? VIPS_INTERPRETATION_B_W : VIPS_INTERPRETATION_sRGB;
    return image;
}

// The letters' shapes in one band, with a margin around them. Pango would read the text as markup, so it is escaped.
static inline VipsImage *gridsite_text(const char *text, const char *font, int margin) {
    char *markup = g_markup_escape_text(text, -1);
    VipsImage *letters = NULL, *out = NULL;
    if (!vips_text(&letters, markup, "font", font, "dpi", 72, "align", VIPS_ALIGN_CENTRE, NULL)) {
        vips_embed(letters, &out, margin, margin, letters->Xsize + 2 * margin, letters->Ysize + 2 * margin, NULL);
        g_object_unref(letters);
    }
    g_free(markup);
    return out;
}

static inline VipsImage *gridsite_apply_profile(VipsImage *in) {
    GRIDSITE_RESULT(
        vips_icc_transform(in, &out, "srgb", "embedded", TRUE, "intent", VIPS_INTENT_PERCEPTUAL, "depth", 8, NULL));
}

static inline VipsImage *gridsite_to_srgb(VipsImage *in) {
    GRIDSITE_RESULT(vips_colourspace(in, &out, VIPS_INTERPRETATION_sRGB, NULL));
}

static inline int gridsite_save(VipsImage *in, const char *suffix, void **bytes, size_t *count) {
    return vips_image_write_to_buffer(in, suffix, bytes, count, NULL);
}
