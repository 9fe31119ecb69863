import type { ComponentChildren, ComponentProps } from "preact";
import { Icon, type IconName } from "./icon";

export type ButtonKind = "plain" | "primary" | "warn" | "danger" | "quiet";

type Props = Omit<ComponentProps<"button">, "icon" | "class" | "label"> & {
  kind?: ButtonKind;
  icon?: IconName;
  class?: string;
  /** The name of a button that shows only its icon. */
  label?: string;
};

export function Button({ kind = "plain", icon, label, children, class: more, ...rest }: Props) {
  const classes = `button button-${kind} ${children ? "" : "button-icon"} ${more ?? ""}`;
  return (
    <button type="button" class={classes} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface LinkProps extends Pick<Props, "kind" | "icon"> {
  href: string;
  newTab?: boolean;
  children: ComponentChildren;
}

export function LinkButton({ kind = "plain", icon, href, newTab, children }: LinkProps) {
  const target = newTab ? "_blank" : undefined;
  return (
    <a class={`button button-${kind}`} rel="noreferrer" {...{ href, target }}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}
