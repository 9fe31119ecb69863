// Copying over plain HTTP, where pages have no navigator.clipboard.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { dictionary } from "../i18n";
import { Button } from "./button";
import { Dialog } from "./dialog";

const t = dictionary("lib.ui.copy", {
  copied: "Copied",
  byHand: "Select this text and copy it",
});

function copy(text: string): boolean {
  let given = false;
  const give = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    given = true;
  };
  document.addEventListener("copy", give);
  document.execCommand("copy");
  document.removeEventListener("copy", give);
  return given;
}

/** Where the browser will not copy, it shows the text instead. */
export function CopyButton({ text, children }: { text(): string; children: ComponentChildren }) {
  const [state, setState] = useState<"copied" | "byHand">();
  const forget = () => setState(undefined);
  return (
    <>
      <Button
        icon={state === "copied" ? "check" : "list"}
        onClick={() => setState(copy(text()) ? "copied" : "byHand")}
        onBlur={() => state === "copied" && forget()}
      >
        {children}
      </Button>
      <span class="visually-hidden" role="status">
        {state === "copied" && t("copied")}
      </span>
      {state === "byHand" && (
        <Dialog title={t("byHand")} onClose={forget} wide>
          <textarea
            class="input"
            aria-label={t("byHand")}
            rows={12}
            readOnly
            value={text()}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Dialog>
      )}
    </>
  );
}
