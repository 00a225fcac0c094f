export { expectedDamage, strikeExpectedDamage } from "./damage";
export { lossOdds, lossOddsSteps, strikeLossOdds } from "./losses";
export { UnknownRoll } from "./rolls";
export { shotChance } from "./stages";
