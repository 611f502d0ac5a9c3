#pragma once
#include <stddef.h>
#include <minizip/unzip.h>

/// Some bytes, and how far they have been read.
typedef struct {
  const unsigned char *bytes;
  size_t length;
  size_t offset;
} flipbook_zip_memory;

/// Opens an archive that lies in memory, which must outlive it. Returns NULL if it is none.
unzFile flipbook_zip_open(flipbook_zip_memory *memory);
