#include "CText.h"

#include <fontconfig/fontconfig.h>
#include <hb.h>
#include <pango/pangofc-fontmap.h>
#include <pango/pangoft2.h>
#include <stdlib.h>
#include <string.h>

// After fontconfig.h, which it needs.
#include <fontconfig/fcfreetype.h>

#if !HB_VERSION_ATLEAST(4, 0, 0)
#error "Flipbook needs HarfBuzz 4.0 or later, as in Debian 12 and Ubuntu 24.04; this libharfbuzz-dev is older"
#else

#if HB_VERSION_ATLEAST(7, 0, 0)
#define draw_glyph hb_font_draw_glyph
#else
#define draw_glyph hb_font_get_glyph_shape
#endif

struct flipbook_fonts {
  FcConfig *config;
  PangoContext *context;
  hb_draw_funcs_t *draw;
};

typedef struct {
  const flipbook_text_receiver *receiver;
  double x, y;
} pen;

static void emit(void *data, bool is_move, int count, const float *points) {
  const pen *at = data;
  double placed[6];
  for (int index = 0; index < count; index++) {
    placed[2 * index] = (at->x + points[2 * index]) / PANGO_SCALE;
    placed[2 * index + 1] = (at->y - points[2 * index + 1]) / PANGO_SCALE;
  }
  at->receiver->outline(at->receiver->context, is_move, count, placed);
}

#define DRAW_PARAMETERS hb_draw_funcs_t *funcs, void *data, hb_draw_state_t *state

static void move_to(DRAW_PARAMETERS, float x, float y, void *user) { emit(data, true, 1, (float[]){x, y}); }
static void line_to(DRAW_PARAMETERS, float x, float y, void *user) { emit(data, false, 1, (float[]){x, y}); }
static void close_path(DRAW_PARAMETERS, void *user) { emit(data, false, 0, NULL); }

static void quadratic_to(DRAW_PARAMETERS, float ax, float ay, float x, float y, void *user) {
  emit(data, false, 2, (float[]){ax, ay, x, y});
}

static void cubic_to(DRAW_PARAMETERS, float ax, float ay, float bx, float by, float x, float y, void *user) {
  emit(data, false, 3, (float[]){ax, ay, bx, by, x, y});
}

// Pango splits its list of families at commas, so the family's own name is put in only after that.
static void complete_pattern(FcPattern *pattern, gpointer family) {
  FcPatternAddBool(pattern, FC_HINTING, FcFalse);
  FcChar8 *first;
  if (FcPatternGetString(pattern, FC_FAMILY, 0, &first) != FcResultMatch) return;
  if (FcStrCmp(first, (const FcChar8 *)FLIPBOOK_OWN_FAMILY) != 0) return;
  FcPatternRemove(pattern, FC_FAMILY, 0);
  FcPatternAdd(pattern, FC_FAMILY, (FcValue){.type = FcTypeString, .u.s = family}, FcFalse);
}

static FcConfig *load(const char *configuration) {
  FcConfig *config = FcConfigCreate();
  if (FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)configuration, FcFalse) && FcConfigBuildFonts(config)) {
    return config;
  }
  FcConfigDestroy(config);
  return NULL;
}

static bool has_family(FcConfig *config, const char *family) {
  FcPattern *pattern = FcPatternBuild(NULL, FC_FAMILY, FcTypeString, family, NULL);
  FcFontSet *found = FcFontList(config, pattern, NULL);
  bool has = found && found->nfont > 0;
  if (found) FcFontSetDestroy(found);
  FcPatternDestroy(pattern);
  return has;
}

flipbook_fonts *flipbook_fonts_create(const char *configuration, const char *file, const char *family) {
  FcConfig *config = load(configuration);
  if (!config) return NULL;
  if ((file && !FcConfigAppFontAddFile(config, (const FcChar8 *)file)) || !has_family(config, family)) {
    FcConfigDestroy(config);
    return NULL;
  }
  // Pango applies the rules of the process's current configuration, whichever one it is given, so that must have none.
  FcConfigSetCurrent(config);
  PangoFontMap *map = pango_ft2_font_map_new();
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
  flipbook_fonts *fonts = malloc(sizeof *fonts);
  char *name = strdup(family);
  pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(map), complete_pattern, name, free);
  *fonts = (flipbook_fonts){config, pango_font_map_create_context(map), hb_draw_funcs_create()};
  g_object_unref(map);
  pango_context_set_language(fonts->context, pango_language_from_string("en"));
  pango_context_set_round_glyph_positions(fonts->context, FALSE);
  hb_draw_funcs_set_move_to_func(fonts->draw, move_to, NULL, NULL);
  hb_draw_funcs_set_line_to_func(fonts->draw, line_to, NULL, NULL);
  hb_draw_funcs_set_quadratic_to_func(fonts->draw, quadratic_to, NULL, NULL);
  hb_draw_funcs_set_cubic_to_func(fonts->draw, cubic_to, NULL, NULL);
  hb_draw_funcs_set_close_path_func(fonts->draw, close_path, NULL, NULL);
  return fonts;
}

void flipbook_fonts_destroy(flipbook_fonts *fonts) {
  hb_draw_funcs_destroy(fonts->draw);
  g_object_unref(fonts->context);
  FcConfigDestroy(fonts->config);
  free(fonts);
}

static const char *string_of(const FcPattern *pattern, const char *property, int index) {
  FcChar8 *value;
  return FcPatternGetString(pattern, property, index, &value) == FcResultMatch ? (const char *)value : NULL;
}

static void report_faces(const FcFontSet *set, void *context, flipbook_face_receiver receive) {
  for (int index = 0; set && index < set->nfont; index++) {
    FcPattern *pattern = set->fonts[index];
    double lightest = FC_WEIGHT_REGULAR, heaviest = FC_WEIGHT_REGULAR;
    FcRange *range;
    if (FcPatternGetRange(pattern, FC_WEIGHT, 0, &range) == FcResultMatch) {
      FcRangeGetDouble(range, &lightest, &heaviest);
    } else if (FcPatternGetDouble(pattern, FC_WEIGHT, 0, &lightest) == FcResultMatch) {
      heaviest = lightest;
    }
    int slant = FC_SLANT_ROMAN, width = FC_WIDTH_NORMAL;
    FcPatternGetInteger(pattern, FC_SLANT, 0, &slant);
    FcPatternGetInteger(pattern, FC_WIDTH, 0, &width);
    flipbook_face face = {
        .family = string_of(pattern, FC_FAMILY, 0),
        .narrow_family = width == FC_WIDTH_NORMAL ? NULL : string_of(pattern, FC_FAMILY, 1),
        .postscript_name = string_of(pattern, FC_POSTSCRIPT_NAME, 0),
        .full_name = string_of(pattern, FC_FULLNAME, 0),
        .lightest = FcWeightToOpenTypeDouble(lightest),
        .heaviest = FcWeightToOpenTypeDouble(heaviest),
        .italic = slant != FC_SLANT_ROMAN,
    };
    if (face.family) receive(context, &face);
  }
}

void flipbook_faces_in_file(const char *file, void *context, flipbook_face_receiver receive) {
  FcFontSet *set = FcFontSetCreate();
  FcFreeTypeQueryAll((const FcChar8 *)file, -1, NULL, NULL, set);
  report_faces(set, context, receive);
  FcFontSetDestroy(set);
}

void flipbook_faces_installed(const char *configuration, void *context, flipbook_face_receiver receive) {
  FcConfig *config = load(configuration);
  if (!config) return;
  report_faces(FcConfigGetFonts(config, FcSetSystem), context, receive);
  FcConfigDestroy(config);
}

bool flipbook_font_file_can_be_shaped(const char *file) {
  hb_blob_t *blob = hb_blob_create_from_file(file);
  bool has_faces = hb_face_count(blob) > 0;
  hb_blob_destroy(blob);
  return has_faces;
}

static void draw_line(flipbook_fonts *fonts, PangoLayoutLine *line, const flipbook_text_receiver *receiver) {
  PangoRectangle box;
  pango_layout_line_get_extents(line, NULL, &box);
  // Pango's own sum overflows in a line of some thousands of characters.
  double width = 0, trailing = 0;
  int count = 0;
  const char *text = pango_layout_get_text(line->layout);
  int end = line->start_index + line->length;
  while (end > line->start_index && (text[end - 1] == ' ' || text[end - 1] == '\t')) end--;
  for (GSList *runs = line->runs; runs; runs = runs->next) {
    PangoGlyphItem *run = runs->data;
    PangoGlyphString *glyphs = run->glyphs;
    bool is_ellipsis = run->item->analysis.flags & PANGO_ANALYSIS_FLAG_IS_ELLIPSIS;
    for (int index = 0; index < glyphs->num_glyphs; index++) {
      int advance = glyphs->glyphs[index].geometry.width;
      width += advance;
      if (!is_ellipsis && run->item->offset + glyphs->log_clusters[index] >= end) trailing += advance;
    }
    count += glyphs->num_glyphs;
  }
  receiver->line(receiver->context, line->start_index, count, width / PANGO_SCALE, trailing / PANGO_SCALE,
                 pango_units_to_double(-box.y), pango_units_to_double(box.y + box.height),
                 line->resolved_dir == PANGO_DIRECTION_RTL);
  double x = 0;
  for (GSList *runs = line->runs; runs; runs = runs->next) {
    PangoGlyphItem *run = runs->data;
    PangoFont *font = run->item->analysis.font;
    const char *file = font ? string_of(pango_fc_font_get_pattern(PANGO_FC_FONT(font)), FC_FILE, 0) : NULL;
    if (file) receiver->font_file(receiver->context, file);
    for (int index = 0; index < run->glyphs->num_glyphs; index++) {
      PangoGlyphInfo *info = &run->glyphs->glyphs[index];
      pen at = {receiver, x + info->geometry.x_offset, info->geometry.y_offset};
      x += info->geometry.width;
      if (info->glyph == PANGO_GLYPH_EMPTY || !font) continue;
      bool is_missing = info->glyph & PANGO_GLYPH_UNKNOWN_FLAG;
      if (is_missing) receiver->missing(receiver->context, info->glyph & ~PANGO_GLYPH_UNKNOWN_FLAG);
      if (receiver->outline) draw_glyph(pango_font_get_hb_font(font), is_missing ? 0 : info->glyph, fonts->draw, &at);
    }
  }
}

bool flipbook_text_lay_out(flipbook_fonts *fonts, const char *text, const flipbook_text_style *style,
                           const flipbook_text_receiver *receiver) {
  PangoFontDescription *font = pango_font_description_new();
  pango_font_description_set_family(font, style->families);
  pango_font_description_set_weight(font, style->weight);
  pango_font_description_set_style(font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);
  pango_font_description_set_absolute_size(font, style->size * PANGO_SCALE);
  PangoAttrList *attributes = pango_attr_list_new();
  pango_attr_list_insert(attributes, pango_attr_insert_hyphens_new(FALSE));
  PangoLayout *layout = pango_layout_new(fonts->context);
  pango_layout_set_font_description(layout, font);
  pango_layout_set_attributes(layout, attributes);
  pango_layout_set_width(layout, style->width < 0 ? -1 : pango_units_from_double(style->width));
  pango_layout_set_wrap(layout, style->breaks_words ? PANGO_WRAP_CHAR : PANGO_WRAP_WORD_CHAR);
  pango_layout_set_ellipsize(layout, style->ellipsis);
  pango_layout_set_justify(layout, style->justifies);
  pango_layout_set_text(layout, text, -1);
  for (GSList *lines = pango_layout_get_lines_readonly(layout); lines; lines = lines->next) {
    draw_line(fonts, lines->data, receiver);
  }
  bool has_ellipsis = pango_layout_is_ellipsized(layout);
  g_object_unref(layout);
  pango_attr_list_unref(attributes);
  pango_font_description_free(font);
  return has_ellipsis;
}

#endif
