// A button that asks for a file.
import type { ComponentChildren } from "preact";
import { Icon } from "../lib/ui/icon";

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
