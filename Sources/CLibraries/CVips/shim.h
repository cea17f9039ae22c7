// Swift cannot call variadic C functions. Each wrapper gives NULL on failure.
#include <vips/vips.h>

#define GRIDSITE_RESULT(call) \
    VipsImage *out = NULL;    \
    return (call) ? NULL : out

static inline VipsImage *gridsite_load(const void *bytes, size_t count, const char *options) {
    return vips_image_new_from_buffer(bytes, count, options, NULL);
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
