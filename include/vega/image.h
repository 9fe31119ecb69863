// The pictures of a campaign file. Their bytes stay in the file, and so in the journal; a state and
// its views know each by its digest.
#pragma once

#include "vega/field.h"

// The weight is that of all a file's pictures. As base64 they leave a body room for the rest.
enum { MAX_IMAGES = 64, MAX_IMAGE_SIDE = 4096, MAX_IMAGES_WEIGHT = 2 << 20 };
enum { IMAGE_DIGEST_LENGTH = 32 };

// The kind under which `Ruleset.exists` knows the digests that its views show.
#define IMAGE_KIND "picture"

// For a game whose file may have pictures.
// clang-format off
#define PICTURES_FIELD \
  {"pictures", FIELD_MAP, "Pictures under ids of your choice: 2 MiB in all, before base64.", \
   .optional = true, .max = MAX_IMAGES, \
   .item = &(const Field){"picture", FIELD_TEXT, \
     "A PNG or a JPEG in base64, at most 4096 pixels a side.", .max = 2 * MAX_IMAGES_WEIGHT}}
// clang-format on

// All zero for none.
typedef struct {
  char digest[IMAGE_DIGEST_LENGTH + 1];
  int width, height;
} Image;

typedef struct {
  const char *id;
  Image image;
  const char *type; // its media type, or NULL if it has a fault
  Bytes bytes;
} ImageFile;

typedef struct {
  ImageFile *files;
  size_t count;
} Images;

// Reads only their headers, and adds the faults that those tell. They live in the faults' arena.
Images images_read(const Value *file, Value *faults);
// Decodes every pixel of one that has no fault so far. It may add one, and then returns false.
bool image_decode(const ImageFile *file, Value *faults);
// Whether a saved state can have held it.
bool image_is_sound(const Image *image);
// {digest, width, height}, or NULL for none.
Value *image_shown(Arena *arena, const Image *image);

// The file that a command brings, if it creates a campaign or prepares one again. Otherwise NULL.
Value *command_file(const Value *command);
// Takes that file's pictures out, for a list in which they would outweigh all else.
Value *command_without_pictures(Value *command);
