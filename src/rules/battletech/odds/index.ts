export { expectedDamage, strikeExpectedDamage } from "./damage";
export { lossOdds, lossOddsSteps, strikeLossOdds } from "./losses";
export { shotChance } from "./stages";
