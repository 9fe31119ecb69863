// Memory that is released all at once. Allocation never fails: it aborts when the machine has none.
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct Arena Arena;

// Bytes that belong to somebody else, usually an arena.
typedef struct {
  const unsigned char *data;
  size_t size;
} Bytes;

Arena *arena_new(void);
// Adds an owner, from any thread. The memory goes with the last owner's `arena_free`.
void arena_hold(Arena *arena);
void arena_free(Arena *arena);
// Forgets everything allocated, and keeps a block for what comes next.
void arena_reset(Arena *arena);
// Calls `release(thing)` when the arena is freed or reset, on whichever thread does that.
void arena_defer(Arena *arena, void (*release)(void *thing), void *thing);
// `other` will last as long as `arena`, and counts in its size.
void arena_keep(Arena *arena, Arena *other);
// Whether it takes a millisecond or so to copy or to free.
bool arena_is_large(const Arena *arena);
// How many bytes it has taken from the system.
size_t arena_size(const Arena *arena);

// Zeroed, and aligned for any type.
void *arena_alloc(Arena *arena, size_t size);
void *arena_array(Arena *arena, size_t count, size_t size);
// Makes room for one more in an array of `count`, which it may move and free. It is not zeroed.
void *arena_extend(Arena *arena, void *items, size_t count, size_t *capacity, size_t size);
void *arena_copy(Arena *arena, const void *data, size_t size);
char *arena_text(Arena *arena, const char *text);
// Copies `size` bytes and ends them with a NUL.
char *arena_slice(Arena *arena, const void *data, size_t size);
char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *arena_vformat(Arena *arena, const char *format, va_list arguments);

Bytes bytes_copy(Arena *arena, Bytes bytes);
bool bytes_equal(Bytes a, Bytes b);

// calloc for what outlives any arena; aborts as arenas do.
void *must_alloc(size_t size);
