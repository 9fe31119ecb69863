// A draft's pictures outweigh all the rest. Those that are known elsewhere go as "", both to the
// server, which keeps what it has, and to the browser's storage, which has little room.
import type { AnyFile } from "../protocol";

export function withoutKnown<File extends AnyFile>(file: File, known?: File): File {
  if (!file.pictures) return file;
  const pictures = Object.entries(file.pictures).map(([id, bytes]) => [
    id,
    bytes === known?.pictures?.[id] ? "" : bytes,
  ]);
  return { ...file, pictures: Object.fromEntries(pictures) };
}

export const hasPictures = (file?: AnyFile) => Object.values(file?.pictures ?? {}).some(Boolean);
