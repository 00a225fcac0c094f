import { Hooks } from "../core/hooks";
import { me } from "../core/state";
import type { Data, Point } from "../core/utils";
import type { Actor } from "../documents/actor";
import { ANIMATION_MS, type Waypoint } from "../documents/movement";
import { cutAtWalls } from "../documents/obstacles";
import type { TokenDocument } from "../documents/token";
import { TokenRuler } from "./ruler";
import { Container } from "./sprites";
import { repaint } from "./view";

type Pose = Point & { rotation: number };

/** The tokens of the viewed scene. */
export const placeables = new Map<string, Token>();
const selection = new Set<Token>();
export const controlled = (): Token[] => [...selection];

export function releaseAll(except?: Token): void {
  for (const token of selection) if (token !== except) token.release();
}

/** Bottom first. */
export function stacked(): Token[] {
  return [...placeables.values()]
    .filter((token) => token.visible)
    .sort(({ document: a }, { document: b }) => a.elevation - b.elevation || a.sort - b.sort);
}

export function tokenAt({ x, y }: Point): Token | undefined {
  return stacked().findLast(({ center, w, h }) => Math.abs(x - center.x) <= w / 2 && Math.abs(y - center.y) <= h / 2);
}

export class Token extends Container {
  destroyed = false;
  readonly renderFlags = { set: repaint };
  readonly ruler: TokenRuler = new tokenClasses.rulerClass(this);
  #from: Pose;
  #via: Point[] = [];
  #to: Pose;
  #start = -Infinity;

  constructor(readonly document: TokenDocument) {
    super();
    const { x, y, rotation } = document._source;
    this.#from = this.#to = { x, y, rotation };
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get x(): number {
    return this.pose.x;
  }
  get y(): number {
    return this.pose.y;
  }
  get w(): number {
    return this.document.getSize().width;
  }
  get h(): number {
    return this.document.getSize().height;
  }
  get center(): Point {
    return { x: this.x + this.w / 2, y: this.y + this.h / 2 };
  }
  /** No token has sight, so with token vision a player sees only what they have selected. */
  get isVisible(): boolean {
    return me().isGM || (!this.document.hidden && (this.controlled || !this.document.parent.tokenVision));
  }
  get visible(): boolean {
    return this.isVisible;
  }
  get controlled(): boolean {
    return selection.has(this);
  }
  get isTargeted(): boolean {
    return me().targets.has(this);
  }
  get animating(): boolean {
    return performance.now() < this.#start + ANIMATION_MS;
  }

  /** Follows the clock and not the frames, so that a background tab arrives too. */
  get pose(): Pose {
    const share = (performance.now() - this.#start) / ANIMATION_MS;
    const [from, to] = [this.#from, this.#to];
    if (share >= 1) return to;
    const turn = ((((to.rotation - from.rotation) % 360) + 540) % 360) - 180;
    const path = [from, ...this.#via, to];
    const steps = share * (path.length - 1);
    const [a = to, b = to] = path.slice(Math.floor(steps));
    return {
      x: a.x + (b.x - a.x) * (steps % 1),
      y: a.y + (b.y - a.y) * (steps % 1),
      rotation: from.rotation + turn * share,
    };
  }

  _follow(via: Point[] = []): void {
    const { x, y, rotation } = this.document._source;
    if (x === this.#to.x && y === this.#to.y && rotation === this.#to.rotation) return;
    [this.#from, this.#via, this.#to, this.#start] = [this.pose, via, { x, y, rotation }, performance.now()];
  }

  constrainMovementPath(path: Waypoint[], { ignoreWalls }: Data = {}): [Waypoint[], boolean] {
    return ignoreWalls ? [path, false] : cutAtWalls(this.document, path);
  }

  _draw(): void {
    this._destroyChildren();
    Hooks.callAll("drawToken", this);
  }

  _destroy(): void {
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this._destroyChildren();
    this.destroyed = true;
    placeables.delete(this.id);
  }

  /** A player cannot click their own hidden token, but code can still select it. */
  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) releaseAll(this);
    if (!this.controlled && this.isOwner) {
      selection.add(this);
      repaint();
      Hooks.callAll("controlToken", this, true);
    }
    return this.controlled;
  }

  release(): boolean {
    if (selection.delete(this)) Hooks.callAll("controlToken", this, false);
    repaint();
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = me();
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    repaint();
    Hooks.callAll("targetToken", me(), this, targeted);
  }
}

/** What a system may replace in `CONFIG.Token`. */
export const tokenClasses = { objectClass: Token, rulerClass: TokenRuler };
