// The views that a socket keeps up: the reader's own and, if a referee asks for both, the veiled one.

import { Store } from "./memory";
import { applyPatch } from "./patch";
import type { Patch } from "./protocol";

export class Editions<V extends object> {
  /** These change together, and at most once a frame. */
  readonly view = new Store<V | undefined>(undefined);
  readonly shown = new Store<V | undefined>(undefined);
  /** What has been heard, which may be a frame ahead of what is drawn. */
  latest: { view?: V; veiled?: V } = {};
  private drawing = false;

  /** Both views are in hand, so `shown` changes with `veil` at once, offline too. */
  constructor(private readonly veil: Store<boolean>) {
    veil.listen(() => this.draw());
  }

  replace({ view, veiled }: { view?: V; veiled?: V }): void {
    this.latest = { view, veiled };
    if (view) this.drawSoon();
    else this.draw();
  }

  patch({ patch, veiled }: { patch: Patch; veiled?: Patch }): void {
    const patched = (view?: V, change?: Patch) =>
      view && change ? applyPatch(view, change) : view;
    this.replace({
      view: patched(this.latest.view, patch),
      veiled: patched(this.latest.veiled, veiled),
    });
  }

  /** Shows what has been heard, without waiting for a frame. */
  draw(): void {
    const { view, veiled } = this.latest;
    this.view.set(view);
    this.shown.set(this.veil.value ? veiled : view);
  }

  private drawSoon(): void {
    if (this.drawing) return;
    this.drawing = true;
    // A hidden tab gets no frames, and must still learn that its turn has come.
    const draw = () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      this.drawing = false;
      this.draw();
    };
    const frame = requestAnimationFrame(draw);
    const timer = setTimeout(draw, 250);
  }
}
