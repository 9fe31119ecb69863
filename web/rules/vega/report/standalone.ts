// The report as one file that needs no server and runs no script: its markup, styles, fonts and pictures.
import { offline } from "../../../lib/api";
import { base64Of } from "../../../lib/files";
import { picturesAreMissing } from "../../../lib/pictures";

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:";
const FONT = /url\("?([^")]+\.woff2)"?\)/g;

async function asset(address: string | URL): Promise<Blob> {
  const answer = await fetch(address).catch(() => undefined);
  const bytes = answer?.ok && (await answer.blob().catch(() => undefined));
  if (!bytes) throw offline();
  return bytes;
}

async function wholeStyles(): Promise<string> {
  const { href } = document.querySelector("link[rel=stylesheet]") as HTMLLinkElement;
  const styles = await (await asset(href)).text();
  const fonts = await Promise.all(
    Array.from(styles.matchAll(FONT), ([, path = ""]) => asset(new URL(path, href)).then(base64Of)),
  );
  return styles.replace(FONT, () => `url(data:font/woff2;base64,${fonts.shift()})`);
}

/** An emblem is drawn hundreds of times, so each picture is held once, as a symbol. */
async function withPictures(report: Element): Promise<string> {
  if (picturesAreMissing()) throw offline();
  const copy = report.cloneNode(true) as Element;
  const ids = new Map<string, string>();
  for (const image of copy.querySelectorAll<SVGImageElement>("image[href^=http]")) {
    const id = ids.get(image.href.baseVal) ?? `picture-${ids.size}`;
    ids.set(image.href.baseVal, id);
    const use = document.createElementNS(image.namespaceURI, "use");
    for (const { name, value } of image.attributes) use.setAttribute(name, value);
    use.setAttribute("href", `#${id}`);
    image.replaceWith(use);
  }
  const symbols = Array.from(ids, async ([address, id]) => {
    const bytes = await asset(address);
    const href = `data:${bytes.type};base64,${await base64Of(bytes)}`;
    return `<symbol id="${id}"><image width="100%" height="100%" href="${href}"/></symbol>`;
  });
  return `${copy.outerHTML}<svg style="display:none">${(await Promise.all(symbols)).join("")}</svg>`;
}

/** The browser's own serialiser escapes every name. */
export async function standalone(report: Element): Promise<string> {
  const { lang, dataset } = document.documentElement;
  const markup = [document.querySelector("title")?.outerHTML, await withPictures(report)];
  return `<!doctype html>
<html lang="${lang}" data-theme="${dataset.theme}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
${markup[0]}
<style>${await wholeStyles()}</style>
</head>
<body>${markup[1]}</body>
</html>
`;
}
