/** What the address asks for. Unit tests have no address and get the defaults. */
const query = new URLSearchParams(globalThis.location?.search);

function oneOf<T extends string>(name: string, choices: readonly T[], fallback: T): T {
  return choices.find((choice) => choice === query.get(name)) ?? fallback;
}

export const options = {
  user: oneOf("user", ["gm", "gm2", "player", "player2"], "gm"),
  generation: Number(oneOf("foundry", ["13", "14"], "13")),
  lang: oneOf("lang", ["en", "ru"], globalThis.navigator?.language?.startsWith("ru") ? "ru" : "en"),
  theme: oneOf("theme", ["dark", "light"], "dark"),
  delay: Math.max(0, Number(query.get("delay")) || 0),
  seed: Math.abs(Math.trunc(Number(query.get("seed")))) % (2 ** 31 - 1) || 0,
  flipped: query.get("parity") === "flipped",
  paused: query.get("paused") !== "no",
  world: query.get("world") || "default",
};

export function addressWith(name: string, value: string): string {
  const address = new URL(location.href);
  address.searchParams.set(name, value);
  return address.href;
}
