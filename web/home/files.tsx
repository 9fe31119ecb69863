// Files on their way in and out of the browser.
import type { ComponentChildren } from "preact";
import { Icon } from "../lib/ui/icon";

/** `name` may be any text: it is reduced to what every file system takes. */
export function saveFile(name: string, extension: string, contents: Blob): void {
  const link = document.createElement("a");
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "vega"}.${extension}`;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton(props: {
  onFile(file: File): void;
  disabled?: boolean;
  children: ComponentChildren;
}) {
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const [file] = input.files ?? [];
    if (file) props.onFile(file);
    // The same file, once mended, must be taken again.
    input.value = "";
  };
  return (
    <label class="button file-button">
      <Icon name="upload" />
      {props.children}
      <input type="file" class="visually-hidden" disabled={props.disabled} onChange={take} />
    </label>
  );
}
