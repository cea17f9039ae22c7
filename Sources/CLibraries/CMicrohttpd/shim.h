#include <microhttpd.h>

/* Swift cannot call a variadic function. Each connection has a thread, since an answer may wait for a picture. */
static inline struct MHD_Daemon *gridsite_start_daemon(int socket, MHD_AccessHandlerCallback handler, void *context,
                                                       unsigned idle_seconds) {
    return MHD_start_daemon(MHD_USE_THREAD_PER_CONNECTION | MHD_USE_INTERNAL_POLLING_THREAD | MHD_USE_AUTO, 0, NULL,
                            NULL, handler, context, MHD_OPTION_LISTEN_SOCKET, socket, MHD_OPTION_CONNECTION_TIMEOUT,
                            idle_seconds, MHD_OPTION_THREAD_STACK_SIZE, (size_t)8 << 20, MHD_OPTION_END);
}

/* How Swift names the library's enumerators depends on the library's version. */
static const enum MHD_Result gridsite_go_on = MHD_YES;
static const enum MHD_Result gridsite_hang_up = MHD_NO;
static const enum MHD_ValueKind gridsite_header = MHD_HEADER_KIND;
static const enum MHD_ResponseMemoryMode gridsite_copy = MHD_RESPMEM_MUST_COPY;
