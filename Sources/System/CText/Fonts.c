#include "Fonts.h"

#include <pango/pangoft2.h>
#include <stdlib.h>
#include <string.h>

// After fontconfig.h, which it needs.
#include <fontconfig/fcfreetype.h>

/// The families that Fontconfig knows the sources by, and those that emoji come from.
typedef struct {
  GPtrArray *sources;
  GPtrArray *emoji;
} families;

static void free_families(gpointer data) {
  families *known = data;
  g_ptr_array_unref(known->sources);
  g_ptr_array_unref(known->emoji);
  g_free(known);
}

// Pango splits its list of families at commas, so their own names are put in only after that.
static void complete_pattern(FcPattern *pattern, gpointer data) {
  const families *known = data;
  FcPatternAddBool(pattern, FC_HINTING, FcFalse);
  GPtrArray *wanted = g_ptr_array_new_with_free_func(g_free);
  const char *name;
  for (int index = 0; (name = string_of(pattern, FC_FAMILY, index)); index++) {
    // Pango asks for this family, and no other, for characters that are emoji by presentation.
    if (strcmp(name, "emoji") == 0) continue;
    if (g_str_has_prefix(name, FLIPBOOK_OWN_FAMILY)) name = known->sources->pdata[atoi(name + strlen(FLIPBOOK_OWN_FAMILY))];
    bool waits = index > 0 && g_ptr_array_find_with_equal_func(known->emoji, name, g_str_equal, NULL);
    if (!waits) g_ptr_array_add(wanted, g_strdup(name));
  }
  // Unless one is the font itself, the emoji's fonts come last.
  for (guint index = 0; index < known->emoji->len; index++) g_ptr_array_add(wanted, g_strdup(known->emoji->pdata[index]));
  FcPatternDel(pattern, FC_FAMILY);
  for (guint index = 0; index < wanted->len; index++) FcPatternAddString(pattern, FC_FAMILY, wanted->pdata[index]);
  g_ptr_array_unref(wanted);
}

static FcConfig *load(const char *configuration) {
  FcConfig *config = FcConfigCreate();
  if (FcConfigParseAndLoadFromMemory(config, (const FcChar8 *)configuration, FcFalse) && FcConfigBuildFonts(config)) {
    return config;
  }
  FcConfigDestroy(config);
  return NULL;
}

/// With a `character` that is not 0, whether the family has that. With no `family`, whether any has.
static bool has_family(FcConfig *config, const char *family, FcChar32 character) {
  FcCharSet *characters = FcCharSetCreate();
  if (character) FcCharSetAddChar(characters, character);
  FcPattern *pattern = FcPatternCreate();
  if (family) FcPatternAddString(pattern, FC_FAMILY, (const FcChar8 *)family);
  if (character) FcPatternAddCharSet(pattern, FC_CHARSET, characters);
  FcFontSet *found = FcFontList(config, pattern, NULL);
  bool has = found && found->nfont > 0;
  if (found) FcFontSetDestroy(found);
  FcPatternDestroy(pattern);
  FcCharSetDestroy(characters);
  return has;
}

/// Two files may be of one family, so the faces of each that are of its first family get a name of their own.
static void add_file(FcConfig *config, const flipbook_font_source *source, const char *name) {
  FcFontSet *set = FcConfigGetFonts(config, FcSetApplication);
  int first = set ? set->nfont : 0;
  if (!FcConfigAppFontAddFile(config, (const FcChar8 *)source->file)) return;
  set = FcConfigGetFonts(config, FcSetApplication);
  for (int index = first; set && index < set->nfont; index++) {
    const char *family;
    int place = 0;
    while ((family = string_of(set->fonts[index], FC_FAMILY, place)) && strcmp(family, source->family) != 0) place++;
    if (!family) continue;
    FcPatternDel(set->fonts[index], FC_FAMILY);
    FcPatternDel(set->fonts[index], FC_FAMILYLANG);
    FcPatternAddString(set->fonts[index], FC_FAMILY, (const FcChar8 *)name);
  }
}

flipbook_fonts *flipbook_fonts_create(const char *configuration, const flipbook_font_source *sources, int count,
                                      const char *emoji_family) {
  FcConfig *config = load(configuration);
  if (!config) return NULL;
  families *known = g_new(families, 1);
  *known = (families){g_ptr_array_new_with_free_func(g_free), g_ptr_array_new_with_free_func(g_free)};
  for (int index = 0; index < count; index++) {
    char *name = sources[index].file ? g_strdup_printf("flipbook file %d", index) : g_strdup(sources[index].family);
    g_ptr_array_add(known->sources, name);
    if (sources[index].file) add_file(config, &sources[index], name);
    if (!has_family(config, name, 0)) {
      free_families(known);
      FcConfigDestroy(config);
      return NULL;
    }
    if (sources[index].may_have_emoji && has_family(config, name, 0x1F600)) g_ptr_array_add(known->emoji, g_strdup(name));
  }
  if (emoji_family) g_ptr_array_add(known->emoji, g_strdup(emoji_family));
  // Pango applies the rules of the process's current configuration, whichever one it is given, so that must have none.
  FcConfigSetCurrent(config);
  PangoFontMap *map = pango_ft2_font_map_new();
  pango_fc_font_map_set_config(PANGO_FC_FONT_MAP(map), config);
  pango_fc_font_map_set_default_substitute(PANGO_FC_FONT_MAP(map), complete_pattern, known, free_families);
  flipbook_fonts *fonts = malloc(sizeof *fonts);
  *fonts = (flipbook_fonts){config, pango_font_map_create_context(map)};
  g_object_unref(map);
  pango_context_set_language(fonts->context, pango_language_from_string("en"));
  pango_context_set_round_glyph_positions(fonts->context, FALSE);
  return fonts;
}

bool flipbook_fonts_have_family(const flipbook_fonts *fonts, const char *family) { return has_family(fonts->config, family, 0); }

bool flipbook_fonts_have_character(const flipbook_fonts *fonts, uint32_t character) {
  return has_family(fonts->config, NULL, character);
}

flipbook_characters *flipbook_characters_keep(flipbook_characters *characters) { return FcCharSetCopy(characters); }

bool flipbook_characters_have(const flipbook_characters *characters, uint32_t character) {
  return FcCharSetHasChar(characters, character);
}

void flipbook_fonts_destroy(flipbook_fonts *fonts) {
  g_object_unref(fonts->context);
  FcConfigDestroy(fonts->config);
  free(fonts);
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
    FcBool has_outlines = FcFalse;
    FcPatternGetBool(pattern, FC_OUTLINE, 0, &has_outlines);
    FcCharSet *characters = NULL;
    FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters);
    const char *format = string_of(pattern, FC_FONTFORMAT, 0), *file = string_of(pattern, FC_FILE, 0);
    bool is_shaped = format && (!strcmp(format, "TrueType") || !strcmp(format, "CFF")) && file && !strstr(file, ".woff");
    flipbook_face face = {
        .family = string_of(pattern, FC_FAMILY, 0),
        .narrow_family = width == FC_WIDTH_NORMAL ? NULL : string_of(pattern, FC_FAMILY, 1),
        .postscript_name = string_of(pattern, FC_POSTSCRIPT_NAME, 0),
        .full_name = string_of(pattern, FC_FULLNAME, 0),
        .lightest = FcWeightToOpenTypeDouble(lightest),
        .heaviest = FcWeightToOpenTypeDouble(heaviest),
        .italic = slant != FC_SLANT_ROMAN,
        .has_outlines = has_outlines && is_shaped,
        .characters = characters,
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
