import { Store } from "../../lib/store";

/** Whether a media query holds, as the device is turned or its window resized. */
export function media(query: string): Store<boolean> {
  const list = matchMedia(query);
  const matches = new Store(list.matches);
  list.onchange = () => matches.set(list.matches);
  return matches;
}
