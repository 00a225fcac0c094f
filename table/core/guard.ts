import { isData } from "./utils";

/** Names that promises, JSON and Handlebars look for on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType"]);

export function unsupported(what: string): never {
  throw new Error(`The practice table does not implement ${what}.`);
}

function trap<T extends object>(name: (receiver: object) => string): ProxyHandler<T> {
  return {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      return unsupported(`${name(receiver)}.${key}`);
    },
  };
}

/** Makes reading a missing member throw. */
export function guard<T extends object>(name: string, target: T): T {
  return new Proxy(
    target,
    trap(() => name),
  );
}

/** Guards a namespace and the namespaces in it. */
export function guardTree(name: string, tree: object): object {
  const entries = Object.entries(tree).map(([key, value]) => [
    key,
    isData(value) ? guardTree(`${name}.${key}`, value) : value,
  ]);
  return guard(name, Object.fromEntries(entries));
}

/** Guards the instances of a root class from the end of their prototype chain, so that they keep their identity. */
export function guardInstances(root: { prototype: object }): void {
  Object.setPrototypeOf(
    root.prototype,
    new Proxy(
      {},
      trap((receiver) => receiver.constructor.name),
    ),
  );
}
