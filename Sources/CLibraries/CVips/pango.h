// libvips draws text with Pango, but does not say when a letter has no font. Pango's headers and its library are not
// on the build's paths, so its functions are looked up among those that libvips has loaded.
#include <dlfcn.h>
#include <glib-object.h>

// The number of the text's letters that would be drawn as boxes. It is 0 where libvips has no Pango, and draws no text.
static inline int gridsite_unknown_glyph_count(const char *text) {
    void *program = dlopen(NULL, RTLD_LAZY);
    void *(*newFontMap)(void) = dlsym(program, "pango_cairo_font_map_new");
    void *(*newContext)(void *) = dlsym(program, "pango_font_map_create_context");
    void *(*newLayout)(void *) = dlsym(program, "pango_layout_new");
    void (*setText)(void *, const char *, int) = dlsym(program, "pango_layout_set_text");
    int (*countUnknown)(void *) = dlsym(program, "pango_layout_get_unknown_glyphs_count");
    dlclose(program);
    if (!newFontMap) return 0;

    void *fontMap = newFontMap();
    void *context = newContext(fontMap);
    void *layout = newLayout(context);
    setText(layout, text, -1);
    int count = countUnknown(layout);
    g_object_unref(layout);
    g_object_unref(context);
    g_object_unref(fontMap);
    return count;
}
