import { picturesAreMissing } from "../../../lib/pictures";

/** The map can be read without its picture, so paper does not wait for ever. */
const PICTURES_WAIT_MS = 10_000;

const isUnfinished = () =>
  !!document.querySelector(".qr[aria-busy=true]") ||
  [...document.querySelectorAll(".chart-world")].some((world) => !world.querySelector("image"));

/** Waits for the QR codes, which the server draws, the planets, which are painted lazily, and pictures. */
export async function whenDrawn(): Promise<void> {
  const until = performance.now() + PICTURES_WAIT_MS;
  while (isUnfinished() || (picturesAreMissing() && performance.now() < until))
    await new Promise((next) => setTimeout(next, 100));
}

export const printWhenDrawn = () => whenDrawn().then(print);
