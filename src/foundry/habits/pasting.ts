// A rider names its carrier by the token's id, so a token that is pasted where its id is free keeps it.
import { SYSTEM_ID } from "../base/system";
import { wargameOfActor } from "../base/wargame";
import { flagOf, writable } from "../data/documents";

export function registerPasting(): void {
  Hooks.on("pasteToken", (originals, copies, { cut }) => {
    for (const [index, copy] of cut ? [] : (copies as unknown as object[]).entries())
      foundry.utils.setProperty(copy, `flags.${SYSTEM_ID}.copyOf`, originals[index]?.id);
  });
  Hooks.on("preCreateToken", (token, _data, options) => {
    const id = "isPaste" in options && wargameOfActor(token.actor) && flagOf<string>(token, "copyOf");
    if (!id || token.parent?.tokens.has(id)) return;
    writable(token).updateSource({ _id: id });
    options.keepId = true;
  });
}
