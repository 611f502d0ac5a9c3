// Pango, HarfBuzz and Fontconfig behind plain types, so that their headers are needed by this file's target alone.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// A set of fonts and nothing of the host's settings.
typedef struct flipbook_fonts flipbook_fonts;

/// Loads the fonts that a Fontconfig document selects, and `file` if it is not null. Returns null on failure, or if
/// none of them is of `family`.
flipbook_fonts *flipbook_fonts_create(const char *configuration, const char *file, const char *family);

/// Writes the family of the first face in a font file. Returns false if it is not a font.
bool flipbook_font_file_family(const char *file, char *family, size_t capacity);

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
  void (*line)(void *context, int start, double width, double ascent, double descent, bool right_to_left);
  /// A move if `is_move`; otherwise a close, a line, a quadratic or a cubic curve, by the number of points.
  void (*outline)(void *context, bool is_move, int count, const double *coordinates);
  void (*missing)(void *context, uint32_t character);
} flipbook_text_receiver;

void flipbook_text_lay_out(flipbook_fonts *fonts, const char *text, const flipbook_text_style *style,
                           const flipbook_text_receiver *receiver);
