#include "CZip.h"

#include <string.h>

static voidpf open_memory(voidpf memory, const void *name, int mode) { return memory; }

static uLong read_memory(voidpf unused, voidpf stream, void *buffer, uLong size) {
  flipbook_zip_memory *memory = stream;
  if (size > memory->length - memory->offset) size = memory->length - memory->offset;
  memcpy(buffer, memory->bytes + memory->offset, size);
  memory->offset += size;
  return size;
}

static ZPOS64_T tell_memory(voidpf unused, voidpf stream) { return ((flipbook_zip_memory *)stream)->offset; }

static long seek_memory(voidpf unused, voidpf stream, ZPOS64_T offset, int origin) {
  flipbook_zip_memory *memory = stream;
  size_t base = origin == ZLIB_FILEFUNC_SEEK_CUR ? memory->offset : origin == ZLIB_FILEFUNC_SEEK_END ? memory->length : 0;
  if (offset > memory->length - base) return -1;
  memory->offset = base + offset;
  return 0;
}

static int succeed(voidpf unused, voidpf stream) { return 0; }

unzFile flipbook_zip_open(flipbook_zip_memory *memory) {
  zlib_filefunc64_def functions = {open_memory, read_memory, NULL, tell_memory, seek_memory, succeed, succeed, memory};
  return unzOpen2_64("", &functions);
}
