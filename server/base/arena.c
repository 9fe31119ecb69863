#include "vega/arena.h"

#include <stdalign.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Under AddressSanitizer each allocation is fenced, as if it had come from malloc. Its blocks are
// smaller, since that allocator asks the kernel anew for each one over 128 KiB.
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
enum { FENCE = 8, LARGEST_BLOCK = 64 << 10 };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
enum { FENCE = 0, LARGEST_BLOCK = 256 << 10 };
#endif

enum { FIRST_BLOCK = 8 << 10, LARGE_SIZE = 1 << 20 };

typedef struct Block {
  struct Block *older;
  size_t size;
  alignas(max_align_t) unsigned char data[];
} Block;

typedef struct Deferred {
  struct Deferred *earlier;
  void (*release)(void *thing);
  void *thing;
} Deferred;

struct Arena {
  Block *block;
  size_t used; // of that block
  size_t size;
  Deferred *deferred;
  atomic_int other_owners;
};

static void *or_abort(void *memory) {
  if (memory) return memory;
  fputs("vega: out of memory\n", stderr);
  abort();
}

void *must_alloc(size_t size) {
  return or_abort(calloc(1, size));
}

Arena *arena_new(void) {
  return must_alloc(sizeof(Arena));
}

static void free_blocks(Block *block) {
  while (block) {
    Block *older = block->older;
    free(block);
    block = older;
  }
}

static void release_deferred(Arena *arena) {
  for (; arena->deferred; arena->deferred = arena->deferred->earlier)
    arena->deferred->release(arena->deferred->thing);
}

void arena_hold(Arena *arena) {
  atomic_fetch_add(&arena->other_owners, 1);
}

void arena_free(Arena *arena) {
  if (!arena || atomic_fetch_sub(&arena->other_owners, 1) > 0) return;
  release_deferred(arena);
  free_blocks(arena->block);
  free(arena);
}

void arena_reset(Arena *arena) {
  if (!arena->block) return;
  release_deferred(arena);
  free_blocks(arena->block->older);
  arena->size = arena->block->size;
  arena->block->older = NULL;
  arena->used = 0;
  ASAN_POISON_MEMORY_REGION(arena->block->data, arena->block->size);
}

size_t arena_size(const Arena *arena) {
  return arena->size;
}

// Kept apart, so that the usual way through `reserve` is short enough to be inlined.
__attribute__((noinline)) static void grow(Arena *arena, size_t needed) {
  size_t size = arena->block ? 2 * arena->block->size : FIRST_BLOCK;
  if (size > LARGEST_BLOCK) size = LARGEST_BLOCK;
  if (size < needed) size = needed;
  Block *block = or_abort(malloc(sizeof *block + size));
  *block = (Block){arena->block, size};
  ASAN_POISON_MEMORY_REGION(block->data, size);
  arena->block = block;
  arena->size += size;
  arena->used = 0;
}

static inline void *reserve(Arena *arena, size_t size) {
  size_t padded = (size + FENCE + alignof(max_align_t) - 1) & -alignof(max_align_t);
  if (padded < size) or_abort(NULL);
  if (!arena->block || arena->block->size - arena->used < padded) grow(arena, padded);
  void *memory = arena->block->data + arena->used;
  arena->used += padded;
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  return memory;
}

void *arena_alloc(Arena *arena, size_t size) {
  return memset(reserve(arena, size), 0, size);
}

void *arena_array(Arena *arena, size_t count, size_t size) {
  size_t total;
  if (__builtin_mul_overflow(count, size, &total)) or_abort(NULL);
  return arena_alloc(arena, total);
}

// A large array has a block to itself, which need not wait for the arena's end.
static void free_own_block(Arena *arena, const void *items, size_t size) {
  if (size <= LARGEST_BLOCK) return;
  Block **link = &arena->block->older;
  while (*link && (*link)->data != items) link = &(*link)->older;
  Block *block = *link;
  if (!block || block->size - size >= FENCE + alignof(max_align_t)) return;
  *link = block->older;
  arena->size -= block->size;
  free(block);
}

void *arena_extend(Arena *arena, void *items, size_t count, size_t *capacity, size_t size) {
  if (count < *capacity) return items;
  *capacity = count ? 2 * count : 4;
  void *moved = reserve(arena, *capacity * size);
  if (count) memcpy(moved, items, count * size);
  free_own_block(arena, items, count * size);
  return moved;
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = reserve(arena, size);
  return size ? memcpy(copy, data, size) : copy;
}

void arena_defer(Arena *arena, void (*release)(void *), void *thing) {
  arena->deferred =
      arena_copy(arena, &(Deferred){arena->deferred, release, thing}, sizeof(Deferred));
}

static void release_arena(void *arena) {
  arena_free(arena);
}

void arena_keep(Arena *arena, Arena *other) {
  if (other == arena) return;
  arena_hold(other);
  arena_defer(arena, release_arena, other);
  arena->size += other->size;
}

bool arena_is_large(const Arena *arena) {
  return arena->size > LARGE_SIZE;
}

Bytes bytes_copy(Arena *arena, Bytes bytes) {
  return (Bytes){arena_copy(arena, bytes.data, bytes.size), bytes.size};
}

bool bytes_equal(Bytes a, Bytes b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

char *arena_text(Arena *arena, const char *text) {
  return text ? arena_copy(arena, text, strlen(text) + 1) : NULL;
}

char *arena_slice(Arena *arena, const void *data, size_t size) {
  char *copy = reserve(arena, size + 1);
  if (size) memcpy(copy, data, size);
  copy[size] = '\0';
  return copy;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
  char *text;
  int size = vasprintf(&text, format, arguments);
  char *copy = arena_slice(arena, or_abort(size < 0 ? NULL : text), size);
  free(text);
  return copy;
}

char *arena_format(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = arena_vformat(arena, format, arguments);
  va_end(arguments);
  return text;
}
