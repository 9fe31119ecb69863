// A command that goes at a single tap, unless it is grave.
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Command, View } from "../protocol";
import { Button } from "../ui/button";
import { EntryDialog, ignoreHeldEnter } from "./dialog";
import { Refused } from "./refused";
import { commands } from "./traits";
import { type Entering, useEntry } from "./use-entry";

export interface ButtonProps<V extends View, C extends Command> extends Entering<V, C> {
  /** How it looks. */
  button?: Omit<ComponentProps<typeof Button>, "children">;
  /** Whatever else tells it from what stood there before, such as its row in a list. */
  place?: unknown;
  children?: ComponentChildren;
}

/** Shorter than anybody takes to read a button and reach for it. */
const SETTLE_MS = 400;

function useSettled(meaning: string): boolean {
  const [settled, settle] = useState<string | undefined>(undefined);
  useEffect(() => {
    const timer = setTimeout(() => settle(meaning), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [meaning]);
  return settled === meaning;
}

function meaningOf(pinned: Command | undefined, place: unknown): string {
  const pins = Object.entries(pinned ?? {}).filter(([name]) => /^(type$|if_)/.test(name));
  return JSON.stringify([pins, place]);
}

/**
 * It lets pass a tap that was meant for what stood there before, such as the last army's turn: one
 * that comes as what it relies on changes, the second of a double tap, or a key held down.
 */
export function EntryButton<V extends View, C extends Command>(props: ButtonProps<V, C>) {
  const { campaign, command, button, children, tight } = props;
  const entry = useEntry({ live: true, ...props });
  const [asking, setAsking] = useState<C | undefined>(undefined);
  const ready = useSettled(meaningOf(entry.pinned, props.place)) && entry.ready && !entry.queued;
  const tap = ({ detail: clicks, currentTarget }: MouseEvent) => {
    if (!ready || !command || clicks > 1) return;
    // A box that cannot be read would be left out of the command without a word.
    if ((currentTarget as HTMLButtonElement).form?.reportValidity() === false) return;
    if (commands.traits[command.type]?.grave) setAsking(command);
    else void entry.send();
  };
  return (
    <>
      <Button {...button} aria-disabled={!ready} onKeyDown={ignoreHeldEnter} onClick={tap}>
        {children}
      </Button>
      {!tight && <Refused {...{ campaign }} command={entry.pinned} problem={entry.refusal} />}
      {asking && (
        <EntryDialog
          {...{ campaign, label: props.label, onApplied: props.onApplied, onSent: props.onSent }}
          title={children ?? button?.label}
          command={asking}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
