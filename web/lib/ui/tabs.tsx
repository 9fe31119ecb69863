import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./icon";

export interface Tab<T> {
  value: T;
  label: ComponentChildren;
  icon?: IconName;
  /** How many things there need attention. */
  badge?: number;
}

interface Props<T> {
  label: string;
  tabs: Tab<T>[];
  value: T;
  onChange(value: NoInfer<T>): void;
  class?: string;
}

/** Scrolls the row only: `scrollIntoView` would move the page as well. */
function centreSelected(row: HTMLElement | null): void {
  const tab = row?.querySelector("[aria-selected=true]")?.getBoundingClientRect();
  if (!row || !tab) return;
  const frame = row.getBoundingClientRect();
  row.scrollLeft += tab.x + tab.width / 2 - (frame.x + frame.width / 2);
}

/** Fades each end beyond which more tabs lie. */
function markHidden(row: HTMLElement | null): void {
  if (!row) return;
  row.toggleAttribute("data-more-before", row.scrollLeft > 2);
  row.toggleAttribute("data-more-after", row.scrollLeft + row.clientWidth < row.scrollWidth - 2);
}

/** The row of tabs alone; the arrow keys move along it. */
export function Tabs<T extends string>({ label, tabs, value, onChange, class: more }: Props<T>) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => centreSelected(row.current), [value]);
  useEffect(() => {
    const sizes = new ResizeObserver(() => markHidden(row.current));
    for (const part of row.current ? [row.current, ...row.current.children] : [])
      sizes.observe(part);
    return () => sizes.disconnect();
  }, [tabs.length]);
  const onKeyDown = (event: KeyboardEvent) => {
    const by = { ArrowLeft: tabs.length - 1, ArrowRight: 1 }[event.key];
    if (!by) return;
    const index = (tabs.findIndex((tab) => tab.value === value) + by) % tabs.length;
    ((event.currentTarget as Element).children[index] as HTMLElement).focus();
    onChange((tabs[index] as Tab<T>).value);
  };
  return (
    <div
      ref={row}
      class={`tabs ${more ?? ""}`}
      role="tablist"
      aria-label={label}
      onKeyDown={onKeyDown}
      onScroll={() => markHidden(row.current)}
    >
      {tabs.map((tab) => (
        <button
          key={tab.value}
          type="button"
          role="tab"
          aria-selected={tab.value === value}
          tabIndex={tab.value === value ? 0 : -1}
          onClick={() => onChange(tab.value)}
        >
          {tab.icon && <Icon name={tab.icon} />}
          <span>{tab.label}</span>
          {!!tab.badge && <span class="badge">{tab.badge}</span>}
        </button>
      ))}
    </div>
  );
}
