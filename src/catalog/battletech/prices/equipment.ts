// BT-BV3: equipment of 'Mechs and vehicles. Rows are as for weapons. With 0 slots, an item's size varies.
// The figures are MegaMek's, checked against the Master Unit List (docs/import.md).
import type { PriceFamily } from "./table";

export const EQUIPMENT_PRICES: readonly PriceFamily[] = [
  { marks: ["coolantPod", "volatile"], rows: [["Coolant Pod", 0, 1]] },
  {
    marks: ["defensive", "probe"],
    rows: [
      ["BeagleActiveProbe|Active Probe (Beagle)", 10, 2],
      ["Bloodhound Active Probe", 25, 3],
      ["THBBloodhoundActiveProbe|Bloodhound Active Probe (THB)", 25, 2],
      ["Active Probe", 12, 1],
      ["Light Active Probe", 7, 1],
    ],
  },
  { marks: ["aes"], rows: [["AES|Actuator Enhancement System (AES)", 0]] },
  { marks: ["defensive", "ecm", "angel"], rows: [["Angel ECM Suite|AngelECM", 100, 2]] },
  {
    marks: ["defensive"],
    rows: [
      ["AntiPersonnelPod|APod|Anti-Personnel Pods (A-Pods)", 1, 1],
      ["HeavyBridgeLayer|Bridge Layer (Heavy)", 20, 12],
      ["MediumBridgeLayer|Bridge Layer (Medium)", 10, 4],
      ["Bulldozer", 10],
      ["Chaff Pod", 19, 1],
      ["MASS|MechWarrior Aquatic Survival System (MASS)", 9, 1],
      ["Mine Sweeper", 30],
      ["RISC Viral Jammer (Decoy)", 284, 1],
      ["RISC Viral Jammer (Homing)", 284, 1],
      ["Spikes", 4, 1],
    ],
  },
  { marks: ["apollo"], rows: [["Apollo|MRM Apollo FCS|Apollo MRM FCS", 0, 1]] },
  {
    marks: [],
    rows: [
      ["Armored Cowl", 10, 1],
      ["Vehicular Mine Dispenser", 8, 1],
    ],
  },
  {
    marks: ["hull"],
    rows: [
      ["Armored Motive System", 0, 0, 0, 0, 0.1],
      ["Environmental Sealed Chassis", 0, 0, 0, 0, 0.1],
      ["FlotationHull|Combat Vehicle Chassis Mod [Flotation Hull]", 0, 0, 0, 0, 0.1],
      ["FullyAmphibiousChassis", 0, 0, 0, 0, 0.2],
      ["LimitedAmphibiousChassis", 0, 0, 0, 0, 0.1],
      ["Environmental Sealing", 0, 0, 0, 0, 0.1],
    ],
  },
  { marks: ["artemis4"], rows: [["Artemis IV FCS", 0, 1]] },
  {
    marks: ["melee"],
    rows: [
      ["Backhoe", 8, 6],
      ["Chain Whip", 5.175, 2],
      ["Chainsaw", 7, 5],
      ["Combine", 5, 4],
      ["Dual Saw", 9, 7],
      ["Flail", 11, 4],
      ["Heavy-Duty Pile Driver|Pile Driver", 5, 8],
      ["Mining Drill", 6, 4],
      ["Rock Cutter", 6, 5],
      ["Spot Welder", 5, 1],
      ["Wrecking Ball", 8, 5],
    ],
  },
  { marks: ["blueShield"], rows: [["Blue Shield Particle Field Damper", 0]] },
  {
    marks: ["explosive"],
    rows: [
      ["Bomb Bay", 0, 1],
      ["Extended Fuel Tank|Extended Fuel Tank (1 ton)|Extended Fuel Tank (3 tons)", 0],
    ],
  },
  {
    marks: ["c3"],
    rows: [
      ["C3BoostedSystemSlaveUnit", 0, 2],
      ["C3SlaveUnit", 0, 1],
      ["C3EmergencyMaster|Emergency C3 Master|C3 Emergency Master (C3EM)", 0, 2],
      ["C3iUnit|ImprovedC3CPU|Improved C3 Computer (C3I)", 0, 2],
    ],
  },
  { marks: ["case"], rows: [["CASE", 0, 1]] },
  { marks: ["case2"], rows: [["CASE II", 0, 1]] },
  { marks: ["chameleon"], rows: [["Chameleon Light Polarization Shield|ChameleonLightPolarizationField", 0]] },
  { marks: ["melee", "claws"], rows: [["Claw|Claw (THB)", 0]] },
  {
    marks: ["doubleSink"],
    rows: [
      ["Double Heat Sink", 0, 3],
      ["Double Heat Sink Prototype", 0, 3],
      ["Laser Heat Sink", 0, 2],
      ["Clan Double Heat Sink", 0, 2],
    ],
  },
  { marks: ["drone"], rows: [["DroneOperatingSystem|Drone (Remote) Operating System", 0, 1]] },
  {
    marks: ["defensive", "ecm"],
    rows: [
      ["GuardianECMSuite|ECM Suite (Guardian)", 61, 2],
      ["Clan ECM Suite|ECM Suite (Guardian)", 61, 1],
    ],
  },
  {
    marks: ["defensive", "ecm", "probe"],
    rows: [
      ["ElectronicWarfareEquipment|Electronic Warfare (EW) Equipment", 39, 4],
      ["NovaCEWS|Nova Combined Electronic Warfare System (CEWS)", 68, 1],
      ["WatchdogECMSuite|Watchdog Composite Electronic Warfare System (CEWS)", 68, 2],
    ],
  },
  {
    marks: ["defensive", "harjel2"],
    rows: [["HarJel Repair Systems (HarJel II)|HarJel II Self-Repair System", -1, 1]],
  },
  {
    marks: ["defensive", "harjel3"],
    rows: [["HarJel Repair Systems (HarJel III)|HarJel III Self-Repair System", -2, 2]],
  },
  {
    marks: ["melee", "hatchet"],
    rows: [
      ["Hatchet", 0],
      ["Mace (THB)", 0],
    ],
  },
  { marks: ["jet", "improved"], rows: [["Improved Jump Jet", 0, 2]] },
  { marks: ["tsmIndustrial"], rows: [["Industrial Triple Strength Myomer|Industrial TSM", 0]] },
  {
    marks: ["jet"],
    rows: [
      ["Jump Jet", 0, 1],
      ["PrototypeJumpJet|Primitive Prototype Jump Jet", 0, 1],
    ],
  },
  { marks: ["melee", "lance"], rows: [["Lance", 0]] },
  { marks: ["insulator"], rows: [["Laser Insulator", 0, 1]] },
  { marks: ["melee", "mace"], rows: [["Mace", 0]] },
  {
    marks: ["masc"],
    rows: [
      ["MASC", 0],
      ["VTOL Jet Booster", 0],
    ],
  },
  { marks: ["mast"], rows: [["Mast Mount", 0]] },
  { marks: ["jumpBooster"], rows: [["MechanicalJumpBooster|Jump Booster|Mech Mechanical Jump Boosters", 0]] },
  { marks: ["modularArmor"], rows: [["Modular Armor", 0, 1]] },
  { marks: ["nullSignature"], rows: [["Mek Null Signature System|Null Signature System", 0]] },
  { marks: ["wing"], rows: [["Partial Wing", 0]] },
  {
    marks: ["capacitor", "volatile"],
    rows: [["PPC Capacitor|ERPPCCapacitor|HeavyPPCCapacitor|LightPPCCapacitor", 0, 1]],
  },
  { marks: ["jet", "prototypeImproved", "volatile"], rows: [["Prototype Improved Jump Jet", 0, 1]] },
  { marks: ["radical"], rows: [["Radical Heat Sink System", 0, 3]] },
  { marks: ["melee", "blade"], rows: [["Retractable Blade", 0]] },
  { marks: ["emergencyCoolant", "volatile"], rows: [["RISC Emergency Coolant System", 0, 1]] },
  { marks: ["pulseModule", "volatile"], rows: [["RISC Laser Pulse Module", 0, 1]] },
  { marks: ["superCooled"], rows: [["SuperCooledMyomer|RISC Super-Cooled Myomer", 0]] },
  { marks: ["defensive", "shieldLarge", "melee"], rows: [["LargeShield|Shield (Large)", 263, 7]] },
  { marks: ["defensive", "shieldMedium", "melee"], rows: [["MediumShield|Shield (Medium)", 135, 5]] },
  { marks: ["defensive", "melee"], rows: [["SmallShield|Shield (Small)", 50, 3]] },
  { marks: ["supercharger"], rows: [["Supercharger", 0, 1]] },
  { marks: ["hull", "duneBuggy"], rows: [["SVDuneBuggyChassis", 0, 0, 0, 0, 0.1]] },
  { marks: ["melee", "sword"], rows: [["Sword", 0]] },
  { marks: ["talons"], rows: [["Talons", 0]] },
  { marks: ["computer"], rows: [["Targeting Computer", 0]] },
  { marks: ["tsm"], rows: [["Triple Strength Myomer|TSM", 0]] },
  { marks: ["umu"], rows: [["UMU", 0, 1]] },
  { marks: ["voidSignature"], rows: [["Mek Void Signature System|Void Signature System", 0]] },
  { marks: ["artemis5"], rows: [["ArtemisV|Artemis V FCS", 0, 2]] },
];
