import { instances } from "../apps/application";
import { signals } from "../core/hooks";
import { runBinding } from "../core/keybindings";
import { me } from "../core/state";
import { clamp, type Point } from "../core/utils";
import { moveTokens } from "../documents/movement";
import { dragData } from "../ui/dom";
import { isPaused, togglePause } from "../world/pause";
import { canvas } from "./board";
import * as commands from "./commands";
import { closeHud, openHud } from "./hud";
import { controlled, placeables, releaseAll, stacked, type Token, tokenAt } from "./placeable";
import { pan, repaint, toScene, view } from "./view";

export const pointer = {
  at: { x: 0, y: 0 },
  hovered: undefined as Token | undefined,
  boxFrom: null as Point | null,
  tool: "select",
};

const DRAG_THRESHOLD = 5;
const DOUBLE_CLICK_MS = 300;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let left: { from: Point; token?: Token } | null = null;
let right: { from: Point; moved: boolean } | null = null;
let drag: { from: Point; tokens: Token[]; stops: Point[]; snap: boolean } | null = null;
let lastRightClick = { time: -Infinity, token: undefined as Token | undefined };

const isFar = (from: Point): boolean =>
  Math.hypot(pointer.at.x - from.x, pointer.at.y - from.y) * view.scale > DRAG_THRESHOLD;
const toggleTarget = (token: Token, add: boolean): void => token.setTarget(!token.isTargeted, { releaseOthers: !add });

/** The top left corners that each dragged token would pass through. */
export function dragPaths(): [Token, Point[]][] {
  if (!drag) return [];
  const { from, tokens, stops, snap } = drag;
  return tokens.map((token) => {
    const { document } = token;
    const path = [...stops, pointer.at].map(({ x, y }) => {
      const at = { x: Math.round(document._source.x + x - from.x), y: Math.round(document._source.y + y - from.y) };
      return snap ? document.getSnappedPosition(at) : at;
    });
    return [
      token,
      path.filter(({ x, y }, index) => {
        const previous = path[index - 1] ?? document._source;
        return (x !== previous.x || y !== previous.y) && commands.isOnScene(document, { x, y });
      }),
    ];
  });
}

function cancel(): void {
  left = drag = pointer.boxFrom = null;
  repaint();
}

function finishDrag(): void {
  const flags = { snapped: Boolean(drag?.snap) && !view.scene?.grid.isGridless, explicit: true, checkpoint: true };
  const paths = new Map(dragPaths().map(([token, path]) => [token.document, path.map((at) => ({ ...at, ...flags }))]));
  void moveTokens(paths, { method: "dragging" });
}

function finishBox(from: Point, add: boolean): void {
  const { at } = pointer;
  const inside = stacked().filter(
    ({ center: { x, y } }) => (x - from.x) * (x - at.x) <= 0 && (y - from.y) * (y - at.y) <= 0,
  );
  if (pointer.tool === "target")
    inside.forEach((token, index) => token.setTarget(true, { releaseOthers: !add && !index }));
  else for (const token of inside) token.control({ releaseOthers: false });
}

function onDown(event: MouseEvent): void {
  pointer.at = toScene(event);
  if (event.button === 2) right = { from: pointer.at, moved: false };
  if (event.button !== 0 || drag) return;
  closeHud();
  const token = tokenAt(pointer.at);
  left = { from: pointer.at, token };
  if (pointer.tool === "target") {
    if (token) toggleTarget(token, event.shiftKey);
  } else if (!token) {
    if (!event.shiftKey) releaseAll();
  } else if (token.controlled) {
    if (event.shiftKey) token.release();
  } else if (token.isOwner) token.control({ releaseOthers: !event.shiftKey });
}

function onMove(event: MouseEvent, board: HTMLElement): void {
  pointer.at = toScene(event);
  if (right && (right.moved ||= isFar(right.from))) {
    pan({ x: view.x + right.from.x - pointer.at.x, y: view.y + right.from.y - pointer.at.y });
    pointer.at = right.from;
  } else if (left && !drag && isFar(left.from)) {
    if (!left.token) pointer.boxFrom = left.from;
    else if (!commands.mayMove()) left = null;
    else if (left.token.controlled && pointer.tool === "select")
      drag = { from: left.from, tokens: controlled(), stops: [], snap: true };
  }
  if (drag) drag.snap = !event.shiftKey;
  const hovered = event.target === board && !drag ? tokenAt(pointer.at) : undefined;
  if (drag || pointer.boxFrom || hovered !== pointer.hovered) repaint();
  pointer.hovered = hovered;
  board.style.cursor = drag || right?.moved ? "grabbing" : hovered ? "pointer" : "";
}

function onRightClick(event: MouseEvent): void {
  if (drag) return drag.stops.pop() ? repaint() : cancel();
  const token = tokenAt(pointer.at);
  const double = token === lastRightClick.token && event.timeStamp - lastRightClick.time < DOUBLE_CLICK_MS;
  lastRightClick = { time: double ? -Infinity : event.timeStamp, token };
  closeHud();
  if (token && double) toggleTarget(token, event.shiftKey);
  else if (token?.isOwner && token.control({ releaseOthers: !token.controlled })) openHud(token);
}

function onUp(event: MouseEvent): void {
  if (event.button === 2) {
    if (right && !right.moved) onRightClick(event);
    right = null;
  }
  if (event.button !== 0 || !left) return;
  // With Ctrl held the drag goes on without the button, until a plain click.
  if (drag && (event.ctrlKey || event.metaKey)) return void drag.stops.push(pointer.at);
  if (drag) finishDrag();
  else if (pointer.boxFrom) finishBox(pointer.boxFrom, event.shiftKey);
  cancel();
}

function onWheel(event: WheelEvent): void {
  event.preventDefault();
  const direction = Math.sign(event.deltaY || event.deltaX);
  if ((event.shiftKey || event.ctrlKey) && controlled().length) return void commands.turn(direction, event.shiftKey);
  const before = toScene(event);
  pan({ scale: view.scale * Math.exp(-clamp(event.deltaY, -100, 100) / 700) });
  const after = toScene(event);
  pan({ x: view.x + before.x - after.x, y: view.y + before.y - after.y });
}

/** Esc does the first of these that has any effect: it ends a drag, closes every window, or deselects. */
async function dismiss(): Promise<void> {
  if (drag || pointer.boxFrom) return cancel();
  const windows = [...instances.values()];
  await Promise.all(windows.map((window) => window.close({ closeKey: true })));
  if (windows.every(({ rendered }) => rendered)) releaseAll();
}

/** Keys are read by position, so that they work on a Russian layout too. */
function onKey(event: KeyboardEvent): void {
  if ((event.target as Element).closest("input, textarea, select, dialog, [contenteditable]")) return;
  const { code } = event;
  const arrow = ARROWS[code];
  if (code === "KeyF" && drag) drag.stops.push(pointer.at);
  else if (code === "Escape") void dismiss();
  else if (code === "Space") {
    // A focused button takes this key.
    if (me().isGM && event.target === document.body) togglePause(!isPaused(), { broadcast: true });
  } else if (runBinding(event)) event.preventDefault();
  else if (event.ctrlKey || event.metaKey) {
    if (code === "KeyC" || code === "KeyX") commands.copy(code === "KeyX");
    if (code === "KeyV") void commands.paste(pointer.at);
    if (code === "KeyZ") void canvas.tokens.undoHistory();
  } else if (code === "KeyT") {
    if (pointer.hovered && placeables.has(pointer.hovered.id)) toggleTarget(pointer.hovered, event.shiftKey);
    else if (!event.shiftKey) for (const token of me().targets) token.setTarget(false);
  } else if (code === "Delete" || code === "Backspace") void commands.remove();
  else if (arrow && controlled().length) {
    event.preventDefault();
    void commands.step(...arrow);
  }
}

export function startInput(board: HTMLElement): void {
  // Mouse events, unlike pointer events, report a second button pressed during a drag.
  board.addEventListener("mousedown", onDown);
  addEventListener("mousemove", (event) => onMove(event, board));
  addEventListener("mouseup", onUp);
  addEventListener("keydown", onKey);
  board.addEventListener("wheel", onWheel, { passive: false });
  board.addEventListener("dblclick", (event) => {
    const actor = drag ? null : tokenAt(toScene(event))?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  for (const name of ["contextmenu", "dragover", "drop"])
    board.addEventListener(name, (event) => event.preventDefault());
  board.addEventListener("drop", (event) => {
    const data = dragData(event);
    if (data) void commands.drop({ ...data, ...toScene(event) }, event);
  });
  signals.on("viewed", cancel);
}
