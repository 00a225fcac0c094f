// What a token's bar shows is counted by the rules, and stored nowhere.

type Count = (actor: Actor) => { left: number; max: number };

const bars = new Map<string, Record<string, Count>>();

/** Offers these bars in the token form of these types of actor. The manifest names `strength` as the first. */
export function addBars(types: readonly string[], counts: { strength: Count } & Record<string, Count>): void {
  for (const type of types) {
    bars.set(type, counts);
    CONFIG.Actor.trackableAttributes[type] = { bar: Object.keys(counts), value: [] };
  }
}

export function registerBars(): void {
  CONFIG.Token.documentClass = class UnitTokenDocument extends CONFIG.Token.documentClass {
    override getBarAttribute(
      name: string,
      options?: TokenDocument.GetBarAttributeOptions,
    ): TokenDocument.GetBarAttributeReturn {
      const { actor } = this;
      const attribute = options?.alternative ?? this[name as "bar1" | "bar2"]?.attribute ?? "";
      const count = actor && bars.get(actor.type)?.[attribute];
      if (!count) return super.getBarAttribute(name, options);
      const { left, max } = count(actor);
      return { type: "bar", attribute, value: left, max, editable: false };
    }
  };
}
