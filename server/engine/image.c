// Checking pictures, with libpng and TurboJPEG. Their first bytes alone say which kind they are.
#include "vega/image.h"

#include <png.h>
#include <sodium.h>
#include <stdlib.h>
#include <turbojpeg.h>

#include "vega/text.h"

// Gives the size and, with `whole`, decodes the rest. Returns the library's complaint, or NULL.
typedef const char *Decoder(Arena *arena, Bytes bytes, Image *image, bool whole);

static const char *decode_png(Arena *arena, Bytes bytes, Image *image, bool whole) {
  png_image png = {.version = PNG_IMAGE_VERSION};
  bool sound = png_image_begin_read_from_memory(&png, bytes.data, bytes.size);
  image->width = (int)png.width;
  image->height = (int)png.height;
  if (sound && whole) {
    png.format = PNG_FORMAT_RGBA;
    void *pixels = must_alloc((size_t)png.width * png.height * 4);
    sound = png_image_finish_read(&png, NULL, pixels, 0, NULL);
    free(pixels);
  }
  png_image_free(&png);
  return sound ? NULL : arena_text(arena, png.message);
}

static const char *decode_jpeg(Arena *arena, Bytes bytes, Image *image, bool whole) {
  tjhandle jpeg = tjInitDecompress();
  if (!jpeg) abort();
  bool sound = !tjDecompressHeader3(jpeg, bytes.data, bytes.size, &image->width, &image->height,
                                    &(int){0}, &(int){0});
  if (sound && whole) {
    void *pixels = must_alloc((size_t)image->width * image->height * 3);
    sound = !tjDecompress2(jpeg, bytes.data, bytes.size, pixels, 0, 0, 0, TJPF_RGB,
                           TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS);
    free(pixels);
  }
  const char *complaint = sound ? NULL : arena_text(arena, tjGetErrorStr2(jpeg));
  tjDestroy(jpeg);
  // A file of nothing but tables passes for a header.
  return complaint || image->width ? complaint : "it ends before its first pixel";
}

typedef struct {
  const char *type, *signature;
  Decoder *decode;
} Format;

static const Format *format_of(Bytes bytes) {
  static const Format formats[] = {{"image/png", "\x89PNG\r\n\x1a\n", decode_png},
                                   {"image/jpeg", "\xff\xd8\xff", decode_jpeg}};
  for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
    size_t size = strlen(format->signature);
    if (bytes.size >= size && memcmp(bytes.data, format->signature, size) == 0) return format;
  }
  return NULL;
}

static const char *place_of(const ImageFile *file, const Value *faults) {
  return arena_format(faults->arena, "pictures.%s", file->id);
}

static bool decode(const ImageFile *file, Image *image, bool whole, Value *faults) {
  const Format *format = format_of(file->bytes);
  const char *complaint = format ? format->decode(faults->arena, file->bytes, image, whole) : NULL;
  if (!format)
    fault_add(faults, place_of(file, faults), "bad_picture",
              "It must be a PNG or a JPEG, in base64 with no prefix and no spaces.");
  else if (complaint)
    fault_add(faults, place_of(file, faults), "damaged_picture", "It cannot be decoded: %s.",
              complaint);
  return format && !complaint;
}

bool image_decode(const ImageFile *file, Value *faults) {
  return file->type && decode(file, &(Image){0}, true, faults);
}

static bool fits(const Image *image) {
  return image->width >= 1 && image->width <= MAX_IMAGE_SIDE && image->height >= 1 &&
         image->height <= MAX_IMAGE_SIDE;
}

static void read_header(ImageFile *file, Value *faults) {
  Image *image = &file->image;
  if (!decode(file, image, false, faults)) return;
  if (!fits(image)) {
    fault_add(faults, place_of(file, faults), "picture_too_large",
              "It has %d by %d pixels; a side has 1 to %d.", image->width, image->height,
              MAX_IMAGE_SIDE);
    return;
  }
  unsigned char hash[IMAGE_DIGEST_LENGTH / 2];
  crypto_generichash(hash, sizeof hash, file->bytes.data, file->bytes.size, NULL, 0);
  sodium_bin2hex(image->digest, sizeof image->digest, hash, sizeof hash);
  file->type = format_of(file->bytes)->type;
}

// Empty if it is not base64.
static Bytes from_base64(Arena *arena, const char *text) {
  size_t length = strlen(text), size = 0;
  unsigned char *data = arena_alloc(arena, length / 4 * 3 + 1);
  bool sound = !sodium_base642bin(data, length / 4 * 3, text, length, NULL, &size, NULL,
                                  sodium_base64_VARIANT_ORIGINAL);
  return (Bytes){data, sound ? size : 0};
}

// What is misshapen is passed over: the file's table reports it.
Images images_read(const Value *file, Value *faults) {
  const Value *all = get(file, "pictures");
  if (!all || all->kind != VALUE_MAP) return (Images){0};
  Images images = {arena_array(faults->arena, all->count, sizeof(ImageFile))};
  size_t weight = 0;
  FOR_EACH (one, all) {
    ImageFile *read = &images.files[images.count++];
    read->id = one->key;
    if (one->value->kind != VALUE_TEXT || all->count > MAX_IMAGES) continue;
    read->bytes = from_base64(faults->arena, one->value->text);
    weight += read->bytes.size;
    read_header(read, faults);
  }
  if (weight > MAX_IMAGES_WEIGHT)
    fault_add(faults, "pictures", "pictures_too_heavy",
              "They weigh %zu bytes together; the most is %d.", weight, MAX_IMAGES_WEIGHT);
  return images;
}

bool image_is_sound(const Image *image) {
  if (!*image->digest) return !image->width && !image->height;
  return strspn(image->digest, "0123456789abcdef") == IMAGE_DIGEST_LENGTH && fits(image);
}

Value *image_shown(Arena *arena, const Image *image) {
  if (!*image->digest) return NULL;
  Value *shown = value_map(arena);
  put_text(shown, "digest", image->digest);
  put_int(shown, "width", image->width);
  put_int(shown, "height", image->height);
  return shown;
}
