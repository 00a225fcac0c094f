import { zipSync } from "fflate";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";

const ZIP = "combined-arms.zip";

/** What LevelDB leaves behind from the build, and makes anew when it opens a pack. */
const LEFTOVER = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

/** Shown on Foundry's setup screen. It is read from the repository, so that the zip need not carry it. */
export const PICTURE = "docs/images/battle.png";

/** The manifest's addresses: as given, or those of a GitHub release. With no repository there are none. */
export function addresses(version, given, env) {
  const repository = given.repository ?? env.GITHUB_REPOSITORY;
  const tag = given.tag ?? (env.GITHUB_REF_TYPE === "tag" ? env.GITHUB_REF_NAME : `v${version}`);
  if (tag.replace(/^v/, "") !== version) throw new Error(`The tag ${tag} does not match the version ${version}.`);
  if (repository && !/^[\w.-]+\/[\w.-]+$/.test(repository))
    throw new Error(`The repository must be written OWNER/NAME, not "${repository}".`);
  const overrides = Object.entries({ manifest: given.manifest, download: given.download }).filter(([, url]) => url);
  for (const [, address] of overrides)
    if (!/^https?:\/\/\S+$/.test(address)) throw new Error(`"${address}" is not a web address.`);
  const derived = repository ? onGitHub(`${env.GITHUB_SERVER_URL ?? "https://github.com"}/${repository}`, tag) : {};
  return { ...derived, ...Object.fromEntries(overrides) };
}

/** All but `manifest`, by which Foundry finds updates, stay with this version. */
function onGitHub(url, tag) {
  return {
    url,
    bugs: `${url}/issues`,
    readme: `${url}/blob/${tag}/README.md`,
    changelog: `${url}/releases/tag/${tag}`,
    media: [{ type: "setup", url: `${url}/raw/${tag}/${PICTURE}`, thumbnail: `${url}/raw/${tag}/${PICTURE}` }],
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP}`,
  };
}

/** What Foundry's package listing asks about a version. It wants that version's own manifest, which is beside its zip. */
export function listing({ version, download, changelog, compatibility }) {
  const fields = {
    Version: version,
    "Manifest URL": new URL("system.json", download).href,
    "Release notes URL": changelog,
    "Minimum core version": compatibility.minimum,
  };
  return Object.entries(fields).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
}

/** Every file under a folder, by its path with forward slashes. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((name) => statSync(path.join(folder, name)).isFile())
    .map((name) => name.replaceAll(path.sep, "/"))
    .sort();
}

/** Writes the two assets of a release, and returns their paths. */
export function writeRelease(system, target, additions) {
  const names = filesIn(system).filter((name) => !LEFTOVER.test(name));
  const files = Object.fromEntries(names.map((name) => [name, readFileSync(path.join(system, name))]));
  const manifest = Buffer.from(`${JSON.stringify({ ...JSON.parse(files["system.json"]), ...additions }, null, 2)}\n`);
  const assets = { [ZIP]: zipSync({ ...files, "system.json": manifest }, { level: 9 }), "system.json": manifest };
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  return Object.entries(assets).map(([name, content]) => {
    writeFileSync(path.join(target, name), content);
    return path.join(target, name);
  });
}
