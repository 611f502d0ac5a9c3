// Pango, HarfBuzz and Fontconfig behind plain types, so that their headers are needed by this file's target alone.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// A set of fonts and nothing of the host's settings.
typedef struct flipbook_fonts flipbook_fonts;

/// Loads the fonts that a Fontconfig document selects, and `file` if it is not null. Returns null on failure, or if
/// none of them is of `family`.
flipbook_fonts *flipbook_fonts_create(const char *configuration, const char *file, const char *family);

void flipbook_fonts_destroy(flipbook_fonts *fonts);

/// In a style's families, stands for the one that the fonts were created for.
#define FLIPBOOK_OWN_FAMILY "flipbook-own"

/// Its strings last only while it is being received. All but the family may be null.
typedef struct {
  const char *family;
  /// For a condensed or expanded face, the family of just that width.
  const char *narrow_family;
  const char *postscript_name;
  const char *full_name;
  /// From 100 to 900. They differ in a variable font.
  double lightest, heaviest;
  bool italic;
} flipbook_face;

typedef void (*flipbook_face_receiver)(void *context, const flipbook_face *face);

void flipbook_faces_in_file(const char *file, void *context, flipbook_face_receiver receive);
void flipbook_faces_installed(const char *configuration, void *context, flipbook_face_receiver receive);

/// FreeType reads WOFF, Type 1 and bitmap fonts, but HarfBuzz does not.
bool flipbook_font_file_can_be_shaped(const char *file);

typedef struct {
  /// Separated by commas, in the order in which they are tried.
  const char *families;
  int weight;
  bool italic;
  /// The em, in the units of all other lengths here.
  int size;
  /// Below zero, lines are as long as they come.
  double width;
  bool breaks_words;
  bool justifies;
  /// 0 wraps lines at `width`; 1, 2 and 3 put an ellipsis at the start, middle or end instead.
  int ellipsis;
} flipbook_text_style;

typedef struct {
  void *context;
  /// Called before the line's outlines, whose origin is the left end of its baseline. `start` is a byte offset.
  /// `trailing` is how much of the width the spaces at its end take.
  void (*line)(void *context, int start, int glyphs, double width, double trailing, double ascent, double descent,
               bool right_to_left);
  /// A move if `is_move`; otherwise a close, a line, a quadratic or a cubic curve, by the number of points.
  /// It may be null.
  void (*outline)(void *context, bool is_move, int count, const double *coordinates);
  void (*missing)(void *context, uint32_t character);
  /// Called for each run of glyphs.
  void (*font_file)(void *context, const char *path);
} flipbook_text_receiver;

/// Returns whether an ellipsis stands for some of the text.
bool flipbook_text_lay_out(flipbook_fonts *fonts, const char *text, const flipbook_text_style *style,
                           const flipbook_text_receiver *receiver);
