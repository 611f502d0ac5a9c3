#include <lcms2.h>

// Swift cannot read macros that are made of others.
static const cmsUInt32Number flipbook_cms_rgba = TYPE_RGBA_8;
static const cmsUInt32Number flipbook_cms_gray = TYPE_GRAY_8;
static const cmsUInt32Number flipbook_cms_inverted_cmyk = TYPE_CMYK_8_REV;
