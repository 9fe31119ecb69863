// Files compiled into the binary.
#pragma once

#include <stddef.h>

// Defines `symbol` as the file's bytes and a NUL, and `symbol`_end as that NUL. `path` starts at
// the repository's root.
#define EMBED(symbol, path)                                                                        \
  __asm__(".pushsection .rodata\n" #symbol ":\n.incbin \"" path "\"\n" #symbol                     \
          "_end:\n.byte 0\n.popsection");                                                          \
  extern const char symbol##_end[] __attribute__((visibility("hidden")));                          \
  extern const char(symbol)[] __attribute__((visibility("hidden")))

typedef struct {
  const char *name; // "sql/001-journal.sql", "web/vega-map.js", "web/vega-map.js.gz"
  const char *data;
  size_t size;
} Embedded;

// The migrations and then the pages, each in order of name, and "answers.json". The last entry has
// no name.
extern const Embedded embedded_files[];
