// The report as one file that needs no server and runs no script: its markup, styles and fonts.
import { offline } from "../../../lib/api";
import { base64Of } from "../../../lib/files";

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

/** The browser's own serialiser escapes every name. */
export async function standalone(report: Element): Promise<string> {
  const { lang, dataset } = document.documentElement;
  const markup = [document.querySelector("title")?.outerHTML, report.outerHTML];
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
