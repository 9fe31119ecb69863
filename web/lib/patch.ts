// Views as the server sends them. Ids may be any text, "constructor" and "__proto__" among them,
// so every map is an object with no prototype.
import { Decoder } from "@msgpack/msgpack";
import type { Patch } from "./protocol";

/** For a map that is absent. */
export const EMPTY: Readonly<Record<string, never>> = /* @__PURE__ */ Object.create(null);

export function isMap(value: unknown): value is Patch {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** RFC 7386. `target` is left as it was, and shares with the result all that did not change. */
export function applyPatch<T>(target: T, patch: unknown): T {
  if (!isMap(patch)) return patch as T;
  const merged: Patch = Object.assign(Object.create(null), isMap(target) ? target : {});
  for (const [name, change] of Object.entries(patch)) {
    if (change === null) delete merged[name];
    else merged[name] = applyPatch(merged[name], change);
  }
  return merged as T;
}

export function parseJson(text: string): unknown {
  return JSON.parse(text, (_, value) =>
    isMap(value) ? Object.setPrototypeOf(value, null) : value,
  );
}

// The decoder refuses the key "__proto__", so keys are read behind a dot, which `undot` removes.
const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });
const decoder = new Decoder({
  keyDecoder: {
    canBeCached: () => true,
    decode: (bytes, start, length) => `.${utf8.decode(bytes.subarray(start, start + length))}`,
  },
});

function undot(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(undot);
  if (!isMap(value)) return value;
  const map: Patch = Object.create(null);
  for (const [name, member] of Object.entries(value)) map[name.slice(1)] = undot(member);
  return map;
}

export function parseMessagePack(bytes: ArrayBuffer): unknown {
  return undot(decoder.decode(bytes));
}
