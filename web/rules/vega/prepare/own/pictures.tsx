// The map's pictures and the alliances' emblems.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { dictionary } from "../../../../lib/i18n";
import { FileButton, Panel } from "../../../../lib/organiser/frame";
import { useWork } from "../../../../lib/organiser/work";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { Notice } from "../../../../lib/ui/notice";
import { Emblem } from "../../chart/emblem";
import { edit } from "../draft";
import type { Named } from "../file";
import { editStarts, Hidden, offerUndo } from "../parts";
import { PlaceButton } from "../pictures/board";
import { useDrawn } from "../pictures/drawn";
import { addPicture, joinPlanets } from "../pictures/file";
import { type Fitted, fit, type Measures, roomFor, type Use } from "../pictures/fit";
import type { OwnProps } from "./own";
import "../pictures/pictures.css";

const t = dictionary("vega.prepare.own.pictures", {
  title: "Your map and emblems",
  how: "A scan, a photo or a drawing. Everyone will see it, but not where or when it was taken.",
  maps: "Maps",
  emblems: "Emblems",
  add: "Picture",
  replace: "Replace",
  "of.map": "Map of {name}",
  "of.emblem": "Emblem of {name}",
  remove: "Remove: {what}",
  removed: "Removed: {what}.",
  working: "Preparing the picture…",
  measures: "{width} × {height} pixels, {kb} kB",
  fitted: "{what}: made to fit, from {was} to {now}.",
  taken: "{what}: {now}.",
  unreadable: "“{upload}” is not a picture that this browser can open. Try a PNG or a JPEG.",
  full: "There is no room for “{upload}”: a campaign has at most 64 pictures, of 2 MB in all. Remove one.",
  join: "One map for all [the tables]",
  joined: "[The tables] now share [a planet].",
});

type Told = { tone: "good" | "danger"; text: string; base64?: string };

const measures = ({ width, height, size }: Measures) =>
  t("measures", { width: `${width}`, height: `${height}`, kb: Math.ceil(size / 1000) });

const fittedText = (what: string, { was, now }: Fitted) =>
  t(now.width < was.width ? "fitted" : "taken", { what, was: measures(was), now: measures(now) });

/** By its id, since another organiser may change the list while the picture is being prepared. */
function give(file: VegaFile, use: Use, id: Id, base64?: string): void {
  const bearer = (use === "map" ? file.planets : file.alliances).find((each) => each.id === id);
  if (!bearer) return;
  const picture = base64 && addPicture(file, base64);
  Object.assign(bearer, use === "map" ? { picture } : { emblem: picture });
}

interface SlotProps {
  file: VegaFile;
  use: Use;
  of: Named;
  picture?: Id;
  /** What stands for it while it has no picture. */
  blank: ComponentChildren;
  busy: boolean;
  onUpload(upload: File): void;
}

const nameOf = (use: Use, { name }: Named) => t(`of.${use}`, { name });

function Slot({ file, use, of, picture, blank, busy, onUpload }: SlotProps) {
  const [drawn, what] = [useDrawn(file, picture), nameOf(use, of)];
  const remove = () => {
    edit((next) => give(next, use, of.id));
    offerUndo(t("removed", { what }));
  };
  return (
    <li class="row picture-slot">
      <span class="picture-thumb">{drawn ? <img src={drawn.url} alt="" /> : blank}</span>
      <b>{of.name}</b>
      <span class="row">
        {use === "map" && picture && <PlaceButton file={file} planet={of} />}
        <FileButton accept="image/*" disabled={busy} onFile={onUpload}>
          {t(picture ? "replace" : "add")} <Hidden text={what} />
        </FileButton>
        {picture && (
          <Button kind="quiet" icon="trash" label={t("remove", { what })} onClick={remove} />
        )}
      </span>
    </li>
  );
}

export function OwnPictures({ file }: OwnProps) {
  const { run, busy } = useWork();
  const [last, tell] = useState<Told>();
  const gone = last?.base64 && !Object.values(file.pictures ?? {}).includes(last.base64);
  const told = gone ? undefined : last;
  const take = async (use: Use, of: Named, replaced: Id | undefined, upload: File) => {
    const fitted = await fit(upload, use, roomFor(file, use, replaced));
    if (typeof fitted === "string")
      return tell({ tone: "danger", text: t(fitted, { upload: upload.name }) });
    edit((next) => give(next, use, of.id, fitted.base64));
    tell({ tone: "good", text: fittedText(nameOf(use, of), fitted), base64: fitted.base64 });
  };
  const slot = (use: Use, of: Named, picture: Id | undefined, blank: ComponentChildren) => (
    <Slot
      key={of.id}
      {...{ file, use, of, picture, blank, busy }}
      onUpload={(upload) => run(() => take(use, of, picture, upload))}
    />
  );
  return (
    <Panel title={t("title")} how={t("how")}>
      <div class="picture-lists">
        <div class="stack tight">
          <h3 class="eyebrow">{t("maps")}</h3>
          <ul class="plain-list">
            {file.planets.map((planet) => slot("map", planet, planet.picture, <Icon name="map" />))}
          </ul>
          {file.planets.length > 1 && (
            <Button onClick={() => editStarts(joinPlanets, t("joined"))}>{t("join")}</Button>
          )}
        </div>
        <div class="stack tight">
          <h3 class="eyebrow">{t("emblems")}</h3>
          <ul class="plain-list">
            {file.alliances.map(({ emblem, ...side }, index) =>
              slot("emblem", side, emblem, <Emblem alliance={{ ...side, index }} />),
            )}
          </ul>
        </div>
      </div>
      <div role="status">
        {busy ? (
          <Notice>{t("working")}</Notice>
        ) : (
          told && <Notice tone={told.tone}>{told.text}</Notice>
        )}
      </div>
    </Panel>
  );
}
