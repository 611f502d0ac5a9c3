#include <fontconfig/fontconfig.h>
#include <hb.h>
#include <pango/pangofc-fontmap.h>

#include "CText.h"

#if !HB_VERSION_ATLEAST(4, 0, 0)
#error "Flipbook needs HarfBuzz 4.0 or later, as in Debian 12 and Ubuntu 24.04; this libharfbuzz-dev is older"
#endif

struct flipbook_fonts {
  FcConfig *config;
  PangoContext *context;
};

static inline const char *string_of(const FcPattern *pattern, const char *property, int index) {
  FcChar8 *value;
  return FcPatternGetString(pattern, property, index, &value) == FcResultMatch ? (const char *)value : NULL;
}
