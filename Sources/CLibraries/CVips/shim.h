// Swift cannot call variadic C functions. Each wrapper gives NULL on failure.
#include <vips/vips.h>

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

static inline VipsImage *gridsite_resize(VipsImage *in, double across, double down) {
    GRIDSITE_RESULT(vips_resize(in, &out, across, "vscale", down, NULL));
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
