import { allWargames, isFoughtOn } from "../base/wargame";

export const hasBattle = (scene: Scene | null): scene is Scene =>
  allWargames().some(({ id }) => scene && isFoughtOn(scene, id));
