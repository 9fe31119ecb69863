// Which part of a map is in sight. It sets the SVG's viewBox itself, so that no cell is redrawn.
import { apart, type Point, RADIUS } from "./hex";

/** In pixels: a cell's largest radius, and those below which it loses its details and is hard to hit. */
const NEAREST = 170;
const FAR = 19;
const TINY = 13;
const DRAG_PX = 6;

const clamp = (value: number, low: number, high: number) => Math.min(high, Math.max(low, value));

function boundsOf(points: Point[], margin: number) {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { left, top, right: Math.max(...xs) + margin, bottom: Math.max(...ys) + margin };
}

export class Camera {
  /** The point in the middle of the frame, and the pixels in a unit. */
  private at = { x: 0, y: 0, scale: 0 };
  private board = boundsOf([{ x: 0, y: 0 }], RADIUS);
  private framed: Point[] = [];
  private readonly pointers = new Map<number, Point>();
  private travelled = 0;

  constructor(private readonly svg: SVGSVGElement) {}

  /** `first` is what to show until the reader moves the map. */
  setBoard(centres: Point[], first: Point[]): void {
    this.board = boundsOf(centres, RADIUS * 1.25);
    this.framed = first;
    this.resized();
  }

  resized(): void {
    if (this.framed.length === 0) {
      this.draw();
      return;
    }
    const box = boundsOf(this.framed, RADIUS * 1.25);
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    this.at = { x, y, scale: this.scaleFor(box) };
    this.draw();
  }

  fit(centres: Point[]): void {
    this.framed = centres;
    this.resized();
  }

  /** `about` is a point of the window, which stays still. */
  zoom(factor: number, about?: Point): void {
    const before = about && this.toMap(about);
    this.at.scale = this.bounded(this.at.scale * factor);
    const after = about && this.toMap(about);
    this.pan(before && after ? { x: before.x - after.x, y: before.y - after.y } : { x: 0, y: 0 });
  }

  /** From afar, where a finger covers several cells, comes near enough to choose one. */
  approach(about: Point): void {
    const radius = this.at.scale * RADIUS;
    if (radius < TINY) this.zoom((2 * TINY) / radius, about);
  }

  /** Moves no more than it takes to have that cell in sight. */
  reveal({ x, y }: Point): void {
    const { width, height } = this.svg.getBoundingClientRect();
    const beyond = (offset: number, size: number) => {
      const room = Math.max(0, size / 2 / this.at.scale - RADIUS);
      return offset - clamp(offset, -room, room);
    };
    const by = { x: beyond(x - this.at.x, width), y: beyond(y - this.at.y, height) };
    if (width > 0 && (by.x || by.y)) this.pan(by);
  }

  toMap({ x, y }: Point): Point {
    const frame = this.svg.getBoundingClientRect();
    return {
      x: this.at.x + (x - frame.x - frame.width / 2) / this.at.scale,
      y: this.at.y + (y - frame.y - frame.height / 2) / this.at.scale,
    };
  }

  press(event: PointerEvent): void {
    this.travelled = this.pointers.size > 0 ? Infinity : 0;
    this.pointers.set(event.pointerId, { x: event.x, y: event.y });
    this.svg.setPointerCapture(event.pointerId);
  }

  /** One pointer drags, and two pinch. */
  move(event: PointerEvent): void {
    const from = this.pointers.get(event.pointerId);
    if (!from) return;
    const to = { x: event.x, y: event.y };
    this.pointers.set(event.pointerId, to);
    this.travelled += apart(from, to);
    if (this.travelled < DRAG_PX) return;
    const other = [...this.pointers.values()].find((point) => point !== to);
    if (other) this.zoom(apart(to, other) / Math.max(1, apart(from, other)), other);
    else this.pan({ x: (from.x - to.x) / this.at.scale, y: (from.y - to.y) / this.at.scale });
  }

  release(event: PointerEvent): void {
    this.pointers.delete(event.pointerId);
  }

  /** The last press was a drag or a pinch, and so chooses nothing. */
  get dragged(): boolean {
    return this.travelled >= DRAG_PX;
  }

  private pan(by: Point): void {
    this.framed = [];
    this.at.x += by.x;
    this.at.y += by.y;
    this.draw();
  }

  private scaleFor({ left, top, right, bottom }: Camera["board"]): number {
    const { width, height } = this.svg.getBoundingClientRect();
    return Math.min(width / (right - left), height / (bottom - top), NEAREST / RADIUS);
  }

  private bounded(scale: number): number {
    return clamp(scale, this.scaleFor(this.board), NEAREST / RADIUS);
  }

  private draw(): void {
    const frame = this.svg.getBoundingClientRect();
    if (frame.width === 0 || frame.height === 0) return;
    const scale = this.bounded(this.at.scale);
    const [width, height] = [frame.width / scale, frame.height / scale];
    const { left, top, right, bottom } = this.board;
    const within = (value: number, low: number, high: number, size: number) => {
      const slack = Math.min(size, high - low) / 2;
      return clamp(value, low + slack, high - slack);
    };
    const [x, y] = [within(this.at.x, left, right, width), within(this.at.y, top, bottom, height)];
    this.at = { x, y, scale };
    this.svg.setAttribute("viewBox", `${x - width / 2} ${y - height / 2} ${width} ${height}`);
    this.svg.dataset.distance = scale * RADIUS < FAR ? "far" : "near";
  }
}
