import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { t } from "./words";

/** A list that shows its first `most` items until the rest are asked for. */
export function Folded(props: { class?: string; most: number; children: ComponentChild[] }) {
  const { most, children } = props;
  const [whole, setWhole] = useState(false);
  const hidden = whole || children.length <= most + 1 ? 0 : children.length - most;
  if (children.length === 0) return null;
  return (
    <>
      <ul class={`folded ${props.class ?? ""}`}>{children.slice(0, children.length - hidden)}</ul>
      {hidden > 0 && (
        <Button kind="quiet" class="unfold" icon="down" onClick={() => setWhole(true)}>
          {t("showAll", { n: hidden })}
        </Button>
      )}
    </>
  );
}

export function Sentences({ lines, most }: { lines: string[]; most: number }) {
  return (
    <Folded class="sentences" most={most}>
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </Folded>
  );
}
