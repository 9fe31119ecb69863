import "./timetable.css";
import type { ComponentChildren } from "preact";
import type { Moment } from "../protocol";
import { Icon } from "../ui/icon";
import { momentText, t } from "./words";

interface Props {
  entry: Moment & { title?: string };
  /** Under its moment. */
  status?: ComponentChildren;
  /** Its command, in words. */
  text: ComponentChildren;
  /** Its buttons. */
  children: ComponentChildren;
}

/** An entry in a `timetable-list`. */
export function Row({ entry, status, text, children }: Props) {
  return (
    <li class="timetable-row">
      <div class="timetable-when">
        <b>{momentText(entry)}</b>
        {status}
      </div>
      <div class="timetable-what">
        {entry.title && (
          <b title={t("title")}>
            <Icon name="eye" /> {entry.title}
          </b>
        )}
        {text}
      </div>
      <div class="timetable-actions">{children}</div>
    </li>
  );
}
