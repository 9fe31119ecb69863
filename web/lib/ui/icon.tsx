// Line icons on a 24-unit grid, the size and colour of the text around them.
import "./controls.css";

const ring = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
const eye = "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0";
const PATHS = {
  alert: "M12 3 2 20h20zM12 10v4M12 17v.1",
  arrow: "M4 12h16M14 6l6 6-6 6",
  back: "M15 5l-7 7 7 7",
  bell: "M4 18h16l-2-3v-5a6 6 0 0 0-12 0v5zM10 21h4",
  check: "M4 13l5 5L20 6",
  clock: `${ring}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6 6 18",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M12 12v.1M15.5 15.5v.1",
  down: "M5 9l7 7 7-7",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  eye,
  "eye-off": `${eye}M4 21 20 3`,
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  history: "M3 12a9 9 0 1 0 3-6.7L3 8M3 3v5h5M12 8v4l3 2",
  info: `${ring}M12 11v6M12 7.5v.1`,
  key: "M3 16a5 5 0 1 0 10 0a5 5 0 1 0-10 0M11.5 12.5 21 3M17 7l3 3",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  mail: "M3 5h18v14H3zM3 7l9 6 9-6",
  map: "M5 12a7 7 0 1 0 14 0a7 7 0 1 0-14 0M5.3 14C-1 20 7 19 13 15S25 5 17.5 7.5",
  menu: "M4 6h16M4 12h16M4 18h16",
  minus: "M5 12h14",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  next: "M9 5l7 7-7 7",
  offline: "M2 9a15 15 0 0 1 20 0M6 13a9 9 0 0 1 12 0M12 18v.1M4 21 20 3",
  pause: "M8 5v14M16 5v14",
  play: "M7 4v16l13-8z",
  plus: "M5 12h14M12 5v14",
  podium: "M9 20V5h6v15M9 10H3v10h18v-6h-6",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  search: "M3 10a7 7 0 1 0 14 0a7 7 0 1 0-14 0M15 15l6 6",
  send: "M21 3 3 10l7 4 4 7zM10 14 21 3",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  star: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
  sun: "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  swap: "M4 8h16M16 4l4 4-4 4M20 16H4M8 12l-4 4 4 4",
  trash: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  upload: "M12 16V4M7 9l5-5 5 5M4 20h16",
  user: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21a8 6 0 0 1 16 0",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
