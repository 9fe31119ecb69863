const UNFINISHED = ".qr[aria-busy=true], .chart-world:not(:has(image))";

/** Waits for the QR codes, which the server draws, and for the planets, which are painted lazily. */
export async function whenDrawn(): Promise<void> {
  while (document.querySelector(UNFINISHED)) await new Promise((next) => setTimeout(next, 100));
}

export const printWhenDrawn = () => whenDrawn().then(print);
