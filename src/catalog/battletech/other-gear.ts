// Gear that is recognised but has no catalog entry, as patterns over the keys of spelling.ts.
import { anyOf } from "./spelling";

/** Lines that are not items: parts that a 'Mech's profile records, slots of armor and structure, and MegaMek's markers. */
export const FILLER = anyOf(String.raw`
  (fusion|xx?l|light|compact|large|ice|fuelcell|fission|primitive)*engine (standard|xl|compact|heavyduty)?gyro
  (standard|small|industrial|primitive|torsomounted|interface|dual)*cockpit sensors lifesupport shoulder hip
  ((upper|lower)(arm|leg)|hand|foot)(actuator)?
  empty none standard(armor|structure)? (prototype)?endo(steel|composite)(structure)?(prototype)? composite reinforced
  (light|heavy|prototype)?ferro(fibrous|lamellor)(armor)?(prototype)? (heavy)?industrial(armor)? commercial primitive
  (vehicular|basic|standard|improved|prototype)?stealth(armor)?(basic|standard|improved|prototype)?
  (laser)?reflective(armor)?(reflecglazed)? reactive(armor)?(blazer)? hardened(armor)? ballisticreinforced(armor)?
  impactresistant(armor)? antipenetrativeablati(on|ve)(armor)? heatdissipating(armor)?
  advanced(armor)? standardprototype mimetic(armor)? fireresistant(armor)?
  swarm(weapon)?me(k|ch) attackswarmedme(k|ch) stopswarm(attack)? legattack antimekgear
`);

/** On a suit these only repeat its motion type. */
export const SUIT_MOTIVE = anyOf("jumpjet vtol umu");

/** Rifles and the like: a suit's anti-personnel weapon (BT-I4). */
export const SMALL_ARMS = anyOf(String.raw`
  infantry(?!bay|compartment).+ (auto|assault)rifle.* (pulse)?laser(rifle|pistol).* mauser.+ autopistol.* rifle(bolt|sniper).*
  submg blazerrifle needlerrifle gyrojet(rifle|pistol) (auto|combat)?shotgun
`);

export const MANUAL_WEAPONS = anyOf(String.raw`
  (micro|small|medium|large)(vsp|chem|reengineered|improved|improvedpulse)laser
  (primitive)?prototype.*(laser|ppc|ac\d+|lbx\d+|[ls]rm\d+|rl\d+|gauss|narc|tag|arrowiv|longtom(artillery)?)
  (small|medium|large)(er)?(primitive)?prototype(er|pulse)?laser
  .*(laser|ppc|ac\d+|lbx\d+|[ls]rm\d+|rl\d+|gauss|narc|tag|arrowiv)(prototype|primitive|p) rocketsp\d+ rlp\d+
  (binarylaser)?(blazer)(cannon)? binarylaser(cannon)? bombastlaser (risc)?hyperlaser (eh|w|enhanced)er?ppc enhancedppc
  heavyflamer fluidgun (me(ch|k)|tank|vehicular)?sprayer(me(ch|k)|vehicular)? nail(rivet)?(gun)? rivetgun
  improved(ppc|gauss|heavygauss|ac\d+|[ls]rm\d+|atm\d+|narc) inarc iatm\d+ sbgr silverbulletgauss
  (hypervelocity|hv|protome(ch|k)|rotary|light|ultra)?ac\d+(thb)? lbx\d+thb (light|medium|heavy)rifle(cannon)?
  riflecannon(light|medium|heavy) (extended|enhanced|streak|n|e)lrm\d+ thunderbolt(\d+)? tbolt\d+ fusillade
  (me(ch|k)|sc)?mortar\d+ arrowiv(system|missilesystem)? (longtom|sniper|thumper)(artillery)?(cannon|piece)?
  cruisemissile\d+ tubeartillery (me(ch|k)|battleme(ch|k))?taser (risc)?(repeating)?tsemp(cannon|oneshot|repeating)?(cannon)?
  laserams (risc)?apds (risc)?advancedpointdefensesystem vehiculargl (popup)?minelauncher popupmine microbomb
  (mg)?bearhunter(superheavy)?aci sbgauss c3remotesensorlauncher (a|b|m|antipersonnel|antibattlearmor)pods?([ab]pods)?
  infernosrm srm\d+ lrm\d+ mrm\d+ (light|heavy|medium)?mortar vehicle(heavy)?flamer
`);

export const MANUAL_EQUIPMENT = anyOf(String.raw`
  b?c3.* improvedc3(cpu|computer) (beagle|bloodhound|light)?activeprobe(light|prototype|thb)? (improved|heat)sensors?
  (electronicwarfare|ew)equipment remotesensors?(dispenser)? ccsensors (vehicular)?minedispenser mine minesweeper
  masc supercharger (industrial|prototype)?(tsm|triplestrengthmyomer) supercooledmyomer aes actuatorenhancementsystem
  (light|heavy|er|snub)?ppccapacitor (light|heavy)?mga(rray)? (mrm)?apollo(fcs|mrmfcs)? laserinsulator
  risc(laserpulsemodule|emergencycoolantsystem|viraljammer(decoy|homing|homingbeacon)?|supercooledmyomer|heatsinkoverridekit)
  hatchet sword (mace|claws?)(thb)? lance flail retractableblade talons spikes chainwhip (small|medium|large)(shield|vibroblade)
  vibroblade(small|medium|large) shield(small|medium|large) chainsaw (dual|buzz)saw backhoe combine miningdrill rockcutter
  spotwelder wreckingball (heavyduty)?piledriver bulldozer salvagearm tracks wheels umu (me(ch|k))?partialwing
  (me(ch|k))?(mechanical)?jumpbooster (me(ch|k))?(null|void)signaturesystem chameleonlightpolarization(shield|field)
  blueshield(particlefielddamper)? (me(ch|k))?harjel(ii|iii)?(selfrepairsystem)? coolantpod radicalheatsink(system)?
  (sponson|pintle|quad|shoulder|head|chin)(turret|mount) mastmount modulararmor armoredcowl cowl armoredmotivesystem
  (fully|limited)?amphibious(chassis)? flotationhull dunebuggy(chassis)? (vtol)?jetbooster chaffpod boobytrap mass
  (remote)?drone.* (smart|shielded)robotic.* srcs (tank)?(cockpit)?commandconsole (collapsible|recon)(commandmodule|camera)
  (light|medium|heavy)bridgelayer bridgelayer(light|medium|heavy) (battleme(ch|k))?(niu|neuralinterface(unit)?)
  (vehicular)?ddc damageinterruptcircuit (external|internal)(stores|bomb).* bombbay bombrack lasermicrophone shotgunmicrophone
  (sv)?chassismod.+ .+chassis(mod|modification)? offroad snowmobile stol vstol submersible (hi|high)res(olution)?imager (hyperspectral|infrared)imager
  lookdownradar (environmental)?seal(ing|ed)(me(ch|k))? conversiongear avionics landinggear
  thbbloodhoundactiveprobe emergencyc3master harjelrepairsystemsharjeliii? combatvehiclechassismod.+ demolitioncharge
  vibroshovel
`);

/** It has no effect in a battle. */
export const INERT = anyOf(String.raw`
  (insulated|refrigerated|livestock|liquid)?cargo(container)?([\d]+(tons?|t|kg)?)? liquidstorage(\d+tons?)?
  (communicationsequipment|commsgear)(\d+(tons?)?)? extendedfueltanks?(\d+tons?)? fueltank fuel
  missionequipment(storage)?(\d+kg)? powerpack searchlight (trailer)?hitch (lift|arresting)hoist(arrestinghoist)?
  ejectionseat(industrialme(ch|k))? (combatvehicle)?escapepod (light)?fluidsuctionsystem(light|standard)?(me(ch|k)|vehicle)?
  dumper(front|rear|left|right)? mash(equipment|unit|operati(on|ng)theater|corecomponent)? paramedicequipment
  fieldkitchen mobilefieldbase ladder(\d+m)? lifeboat.* manipulator poweramplifiers? (ground)?mobilehpg
  (svchassismod)?(tractor|trailer|bicycle|monocycle|convertible|omni|ultralight|externalpowerpickup)(chassismod)?
  (basic|advanced)firecontrol manipulatornonme(ch|k)nonbattlearmor
`);

/** Munitions that the rules do not play. */
export const SPECIAL_MUNITIONS = new RegExp(
  [
    "swarmi?|thunder(?!bolt)(active|augmented|inferno|vibrabomb)?|semiguided|fragmentation|incendiary|smoke|followtheleader",
    "heatseeking|listenkill|deadfire|antitsm|antiradiation|mineclearance|tandemcharge|acid|teargas|harpoon|magneticpulse",
    "multipurpose|precision|armorpiercing|flechette|tracer|caseless|flak|homing|illumination|flare|fascam|copperhead",
    "airburst|antipersonnel|explosive|haywire|nemesis|ecm|coolant|water|corrosive|fuelair|i[im]w$|imp$",
  ].join("|"),
  "g",
);

/** Gear that plays as a simpler catalog entry, with the slots that it really fills. The import says so. */
export const NEAREST: readonly (readonly [key: RegExp, id: string, slots?: number])[] = [
  [anyOf("angelecm(suite)?(thb)? watchdog(ecm|cews)(suite)? (guardian)?ecm(suite)?prototype"), "ecm-suite", 2],
  [anyOf("nova(cews|combinedelectronicwarfaresystem)"), "ecm-suite", 1],
  [anyOf("caseii casep(rototype)? prototypecase"), "case"],
  [anyOf("artemisv(fcs)?"), "artemis-iv", 2],
  [anyOf("artemisivproto(type)? prototypeartemisiv"), "artemis-iv"],
  [anyOf("laserheatsink"), "clan-double-heat-sink"],
  [anyOf("doubleheatsink(prototype|freezer) prototypedoubleheatsink freezers?"), "double-heat-sink"],
  [anyOf(String.raw`\d?compactheatsinks?`), "heat-sink"],
  [anyOf("prototype(improved)?jumpjet (improved)?jumpjetprototype"), "jump-jet"],
];
