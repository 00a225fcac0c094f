// MegaMek spells one piece of gear in many ways. Here they are all reduced to one key, as are the catalog's own ids.

/** Without case, blanks and punctuation. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Applied in order. */
const SYNONYMS: readonly (readonly [RegExp, string])[] = [
  [/autocannon/, "ac"],
  [/machinegun/, "mg"],
  [/particle(projector|projection)?cannon/, "ppc"],
  [/gauss(rifle|cannon)/, "gauss"],
  [/recoill?ess(rifle)?/, "recoilless"],
  [/(ba)?grenadelauncher/, "gl"],
  [/rocketlauncher/, "rl"],
  [/antimissilesystem/, "ams"],
  [/hyperassaultgauss/, "hag"],
  [/narc(missile)?(beacon|launcher)/, "narc"],
  [/torpedo/, "t"],
  [/^extendedrange/, "er"],
  [/^adv(?=srm)/, "advanced"],
  [/^imp(?!roved|act)/, "improved"],
  [/^lb(\d+)x(ac)?|^lbx(ac)?(\d+)/, "lbx$1$4"],
  [/^lbxac$/, "lbx"],
  [/^l(?=ac\d|ppc|mg)/, "light"],
  [/^h(?=ppc|mg)/, "heavy"],
  [/^uac/, "ultraac"],
  [/^rac(?=\d)/, "rotaryac"],
  [/^(sn|snubnosed?)ppc/, "snubppc"],
  [/^(mg|flamer|mortar|gl|recoilless|gauss|tag)(light|medium|heavy|micro|vehicle)$/, "$2$1"],
  [/^(auto)?gl$/, "heavygl"],
  [/^magshot(gr|gauss)$/, "magshot"],
  [/^(mg)?bearhunter(superheavy)?(ac)?$/, "bearhunter"],
  [/^firedrake(incendiary|support)?(needler)?$/, "firedrake"],
  [/^(gauss)?(david|kingdavid|grandmauler|tsunami|magshot)(light|heavy)?(gauss)?$/, "$2"],
  [/^(manportable|mp)plasmarifle$/, "plasmarifle"],
  [/^s(?=vsp)/, "small"],
  [/^m(?=vsp)/, "medium"],
  [/(variablespeed(pulse)?|vsp)(laser|l)?$/, "vsplaser"],
  [/chemical/, "chem"],
  [/med(?=(pulse)?laser)/, "medium"],
  // A laser's size can stand anywhere in its name.
  [/^(.+?)(micro|small|medium|large)(.*laser.*)$/, "$2$1$3"],
  [/^(heavy)?battleclaw(vibro|magnet)(s|ic|claws?)?$/, "$1$2claw"],
  [/^(heavy)?(vibro|magnet)(ic)?(battle)?claws?$/, "$1$2claw"],
  [/^basicmanipulator(with|w)?mineclearance$/, "mineclearancemanipulator"],
  [/^(armoredglove|magneticclamp|jumpjet|searchlight)s$/, "$1"],
  [/^(simplecamo|camo)$/, "camosystem"],
  [/^(guardian|light|singlehex)?ecm(suite)?(light)?$/, "ecm"],
  [/^(mea|modularequipmentadapt[eo]r)$/, "modularadaptor"],
  [/^antipersonnel(weapon)?mount$/, "apmount"],
  [/^(hh|handheld|mounted)searchlight$/, "searchlight"],
  [/^spaceoperationsadaptation$/, "spaceadaptation"],
  [/^(vehicle|vehicular|standard)jumpjet$/, "jumpjet"],
  [/^singleheatsink$/, "heatsink"],
  [/^artemisivfcs$/, "artemisiv"],
];

export function keyOf(squashed: string): string {
  return SYNONYMS.reduce((key, [pattern, replacement]) => key.replace(pattern, replacement), squashed);
}

export interface Reading {
  key: string;
  /** Unset if the name does not say. */
  clan?: boolean | undefined;
}

const PREFIXES = { is: false, innersphere: false, clan: true, cl: true, ba: undefined, battlearmor: undefined };
const MOST_PREFIXES = 3;

/** "CLAngelECM" and "Claw" only look as if they began with "Clan" and "CL", so every way to strip prefixes is offered. */
export function readings(squashed: string, clan?: boolean, stripped = 0): Reading[] {
  const prefixes = stripped < MOST_PREFIXES ? Object.entries(PREFIXES) : [];
  const shorter = prefixes
    .filter(([prefix]) => squashed.startsWith(prefix))
    .flatMap(([prefix, says]) => readings(squashed.slice(prefix.length), says ?? clan, stripped + 1));
  return [{ key: keyOf(squashed), clan }, ...shorter];
}

/** Matches a whole key against patterns that are separated by blanks. */
export function anyOf(patterns: string): RegExp {
  return new RegExp(`^(?:${patterns.trim().split(/\s+/).join("|")})$`);
}
