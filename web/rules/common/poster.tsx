// The public map as a picture to post. It is drawn from what the server tells somebody with no key.
import "./poster.css";
import { type ComponentChild, render } from "preact";
import { type Api, apiOf } from "../../lib/api";
import { base64Of, saveFile } from "../../lib/files";
import { dictionary } from "../../lib/i18n";
import { useWork } from "../../lib/organiser/work";
import type { Answers, View } from "../../lib/protocol";
import { Button } from "../../lib/ui/button";
import { ProblemNotice } from "../../lib/ui/notice";
import { tint } from "./colour";
import { Shape, type Side } from "./emblem";

const t = dictionary("common.poster", {
  save: "Save the public map as a picture",
});

const [WIDTH, MARGIN, COLUMNS, LINE, SCALE] = [1000, 28, 3, 32, 2];

export interface Poster {
  name: string;
  moment: string;
  map: ComponentChild;
  sides: (Side & { name: string; score: string })[];
}

const cut = (text: string, most: number) =>
  [...text].length > most ? `${[...text].slice(0, most - 1).join("")}…` : text;

function Sheet({ name, moment, map, sides }: Poster) {
  const legend = sides.map((side, at) => {
    const x = MARGIN + ((at % COLUMNS) * (WIDTH - 2 * MARGIN)) / COLUMNS;
    const y = (Math.floor(at / COLUMNS) + 1) * LINE;
    return (
      <g key={side.index} class="tinted poster-emblem" style={tint(side.colour)}>
        <Shape of={side} x={x + 10} y={y - 7} size={20} />
        <text class="poster-text" x={x + 28} y={y}>
          {cut(side.name, 27 - side.score.length)} <tspan class="poster-note">{side.score}</tspan>
        </text>
      </g>
    );
  });
  return (
    <>
      <svg width={WIDTH} height={86} aria-hidden="true">
        <text class="poster-title" x={MARGIN} y={44}>
          {cut(name, 56)}
        </text>
        <text class="poster-text poster-note" x={MARGIN} y={74}>
          {moment}
        </text>
      </svg>
      {map}
      <svg
        width={WIDTH}
        height={Math.ceil(sides.length / COLUMNS) * LINE + MARGIN}
        aria-hidden="true"
      >
        {legend}
      </svg>
    </>
  );
}

/** A picture can fetch nothing, so it carries the page's styles and fonts. */
async function ownStyles(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const texts = rules.map(async ({ cssText }) => {
    const font = /^@font-face[^}]*url\("(.*?)"\)/.exec(cssText)?.[1];
    if (!font) return cssText;
    const bytes = await fetch(new URL(font, `${location.origin}/assets/`)).then(
      (answer) => answer.blob(),
      () => new Blob(),
    );
    return cssText.replace(font, `data:font/woff2;base64,${await base64Of(bytes)}`);
  });
  const still = `*{animation:none!important}:root{background:none!important;font-family:${getComputedStyle(document.body).fontFamily}}`;
  return (await Promise.all(texts)).join("") + still;
}

async function imageOf(svg: SVGSVGElement, styles: string): Promise<HTMLImageElement> {
  const { width, height } = svg.getBoundingClientRect();
  const copy = svg.cloneNode(true) as SVGSVGElement;
  copy.setAttribute("viewBox", `0 0 ${width} ${height}`);
  copy.setAttribute("width", `${width * SCALE}`);
  copy.setAttribute("height", `${height * SCALE}`);
  copy.dataset.theme = document.documentElement.dataset.theme;
  const sheet = `<style>${styles.replace(/&/g, "&amp;").replace(/</g, "&lt;")}</style></svg>`;
  const text = new XMLSerializer().serializeToString(copy).replace(/<\/svg>$/, () => sheet);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  await image.decode();
  return image;
}

async function paint(stage: HTMLElement): Promise<HTMLCanvasElement> {
  const [whole, styles] = [stage.getBoundingClientRect(), await ownStyles()];
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: whole.width * SCALE, height: whole.height * SCALE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  pen.fillStyle = getComputedStyle(stage).getPropertyValue("--bg");
  pen.fillRect(0, 0, canvas.width, canvas.height);
  for (const svg of stage.querySelectorAll<SVGSVGElement>(":scope > svg, .hex-map > svg")) {
    const top = svg.getBoundingClientRect().top - whole.top;
    pen.drawImage(await imageOf(svg, styles), 0, top * SCALE);
  }
  return canvas;
}

async function save(poster: Poster): Promise<void> {
  const stage = Object.assign(document.createElement("div"), { className: "poster", inert: true });
  render(<Sheet {...poster} />, document.body.appendChild(stage));
  try {
    const canvas = await paint(stage);
    const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    if (picture) saveFile(`${poster.name} ${poster.moment}`, "png", picture);
  } finally {
    render(null, stage);
    stage.remove();
  }
}

export function SavePoster<V extends View>(props: {
  poster(view: V, keyless: Api<Answers<V>>): Poster | Promise<Poster>;
}) {
  const { run, busy, problem } = useWork();
  const draw = async () => {
    const keyless = apiOf<Answers<V>>({ id: location.pathname.split("/")[2] });
    await save(await props.poster(await keyless("GET /campaigns/{id}/view"), keyless));
  };
  return (
    <>
      <Button icon="download" disabled={busy} onClick={() => run(draw)}>
        {t("save")}
      </Button>
      <ProblemNotice problem={problem} />
    </>
  );
}
