// The part of MessagePack that the socket speaks: JSON's values. A library would add a tenth to the
// phone's scripts, and none gives maps with no prototype, which ids such as "__proto__" need.

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Throws if `bytes` are cut short, or hold a type that the server does not send. */
export function unpack(bytes: ArrayBuffer): unknown {
  const data = new DataView(bytes);
  let end = 0;
  /** Passes `size` bytes, and tells where they began. */
  const take = (size: number) => {
    end += size;
    return end - size;
  };
  const whole = (size: number, signed = false) => {
    let sum = signed ? data.getInt8(take(1)) : data.getUint8(take(1));
    while (--size) sum = sum * 256 + data.getUint8(take(1));
    return sum;
  };
  const text = (size: number) => utf8.decode(new Uint8Array(bytes, take(size), size));
  const list = (length: number) => Array.from({ length }, value);
  const map = (count: number) => {
    const members = Object.create(null);
    while (count--) members[value() as string] = value();
    return members;
  };
  function value(): unknown {
    const tag = whole(1);
    if (tag < 0x80) return tag;
    if (tag < 0x90) return map(tag - 0x80);
    if (tag < 0xa0) return list(tag - 0x90);
    if (tag < 0xc0) return text(tag - 0xa0);
    if (tag >= 0xe0) return tag - 0x100;
    if (tag >= 0xde) return map(whole(2 << (tag - 0xde)));
    if (tag >= 0xdc) return list(whole(2 << (tag - 0xdc)));
    if (tag >= 0xd9) return text(whole(1 << (tag - 0xd9)));
    if (tag >= 0xcc && tag <= 0xd3) return whole(1 << (tag & 3), tag >= 0xd0);
    if (tag === 0xcb) return data.getFloat64(take(8));
    if (tag === 0xc2 || tag === 0xc3) return tag === 0xc3;
    if (tag === 0xc0) return null;
    throw new TypeError(`MessagePack type ${tag}`);
  }
  return value();
}

const head = (tag: number, size: number) => [tag, size >> 24, size >> 16, size >> 8, size];

function bytesOf(value: string | object): number[] {
  if (typeof value === "string") {
    const bytes = new TextEncoder().encode(value);
    return [...head(0xdb, bytes.length), ...bytes];
  }
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return [...head(0xdf, members.length), ...members.flat().flatMap(bytesOf)];
}

type Texts = { [name: string]: string | Texts | undefined };

/** All that a page says is texts, in maps. */
export const pack = (message: Texts) => new Uint8Array(bytesOf(message));
