import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { filesIn } from "../../scripts/release.js";
import { findDataFolder, givenDataFolder, usualFolders } from "../../src/cli/foundry-data";
import { installSystem } from "../../src/cli/install";

let scratch: string;
beforeEach(() => void (scratch = fs.mkdtempSync(path.join(os.tmpdir(), "combined-arms-install-"))));
afterEach(() => fs.rmSync(scratch, { recursive: true }));

const at = (name: string) => path.join(scratch, name);
function write(name: string, content: unknown = ""): void {
  fs.mkdirSync(path.dirname(at(name)), { recursive: true });
  fs.writeFileSync(at(name), JSON.stringify(content));
}

describe("finding Foundry", () => {
  it.each([
    ["win32", { LOCALAPPDATA: "D:\\Local" }, "C:\\Users\\gm", "D:\\Local\\FoundryVTT"],
    ["win32", {}, "C:\\Users\\gm", "C:\\Users\\gm\\AppData\\Local\\FoundryVTT"],
    ["darwin", {}, "/Users/gm", "/Users/gm/Library/Application Support/FoundryVTT"],
    ["linux", {}, "/home/gm", "/home/gm/.local/share/FoundryVTT"],
    ["linux", { XDG_DATA_HOME: "/share" }, "/home/gm", "/share/FoundryVTT"],
    ["linux", { FOUNDRY_VTT_DATA_PATH: "/srv/vtt" }, "/home/gm", "/srv/vtt"],
  ])("knows the usual folder on %s with %o", (platform, env, home, folder) => {
    expect(usualFolders(platform, env, home)[0]).toBe(folder);
  });

  it("takes the first that exists, and follows its settings", () => {
    write("b/Data/worlds/w");
    write("moved/Data/worlds/w");
    expect(findDataFolder([at("a"), at("b")])).toBe(at("b/Data"));
    write("b/Config/options.json", { dataPath: at("moved") });
    expect(findDataFolder([at("a"), at("b")])).toBe(at("moved/Data"));
    write("b/Config/options.json", { dataPath: at("gone") });
    expect(() => findDataFolder([at("b")])).toThrow(at("gone"));
  });

  it("says where it looked", () => {
    expect(() => findDataFolder([at("a")])).toThrow(at("a"));
    expect(() => givenDataFolder(at("typo"))).toThrow("is not a folder");
  });

  it.each(["vtt", "vtt/Data", "vtt/Data/systems"])("takes %s", (given) => {
    write("vtt/Data/systems/other/system.json");
    expect(givenDataFolder(at(given))).toBe(at("vtt/Data"));
  });
});

describe("installing", () => {
  const install = (source = "dist") => installSystem(at(source), at("Data"));
  beforeEach(() => {
    write("dist/system.json", { id: "combined-arms" });
    write("Data/systems/other/system.json");
  });

  it("replaces its own folder whole, and nothing else", () => {
    expect(install()).toMatch(/^Installed/);
    write("Data/systems/combined-arms/stale.js");
    expect(install()).toMatch(/^Updated/);
    expect(filesIn(at("Data"))).toEqual(["systems/combined-arms/system.json", "systems/other/system.json"]);
    expect(fs.readdirSync(at("Data/systems"))).toHaveLength(2);
  });

  it.each(["work", "dist", "nowhere"])("replaces a link to %s, and not what it leads to", (linked) => {
    write("work/precious.txt");
    fs.symlinkSync(at(linked), at("Data/systems/combined-arms"), "junction");
    expect(install()).toContain("in place of a link");
    expect(fs.lstatSync(at("Data/systems/combined-arms")).isDirectory()).toBe(true);
    expect([filesIn(at("work")), filesIn(at("dist"))]).toEqual([["precious.txt"], ["system.json"]]);
  });

  it.each([
    ["combined-arms/.git/HEAD", "source checkout"],
    ["combined-arms/system.json", 'the system "theirs"'],
    ["combined-arms", "a file"],
  ])("leaves %s alone", (file, what) => {
    write(`Data/systems/${file}`, { id: "theirs" });
    expect(() => install()).toThrow(what);
    expect(filesIn(at("Data/systems"))).toEqual([file, "other/system.json"]);
  });

  it("keeps the old system if the copy fails", () => {
    write("Data/systems/combined-arms/old.js");
    expect(() => install("missing")).toThrow();
    expect(fs.readdirSync(at("Data/systems"))).toEqual(["combined-arms", "other"]);
    expect(filesIn(at("Data/systems/combined-arms"))).toEqual(["old.js"]);
  });
});
