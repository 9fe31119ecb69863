const isUnfinished = () =>
  !!document.querySelector(".qr[aria-busy=true]") ||
  [...document.querySelectorAll(".chart-world")].some((world) => !world.querySelector("image"));

/** Waits for the QR codes, which the server draws, and for the planets, which are painted lazily. */
export async function whenDrawn(): Promise<void> {
  while (isUnfinished()) await new Promise((next) => setTimeout(next, 100));
}

export const printWhenDrawn = () => whenDrawn().then(print);
