#include <zimg.h>

// Swift imports neither this macro nor the arrays of unnamed structures that describe a buffer.
static const unsigned gridsite_zimg_version = ZIMG_API_VERSION;

static inline zimg_error_code_e gridsite_zimg_process(const zimg_filter_graph *graph, const void *in,
                                                      ptrdiff_t in_stride, void *out, ptrdiff_t out_stride,
                                                      void *scratch) {
    zimg_image_buffer_const source = {ZIMG_API_VERSION, {{in, in_stride, ZIMG_BUFFER_MAX}}};
    zimg_image_buffer target = {ZIMG_API_VERSION, {{out, out_stride, ZIMG_BUFFER_MAX}}};
    return zimg_filter_graph_process(graph, &source, &target, scratch, NULL, NULL, NULL, NULL);
}
