// What passes between browsers.
import { SYSTEM_ID } from "../base/system";
import { compare, eventually, failed, notTried, PASSED, type Verdict } from "./verdict";
import { echoesOf, sendProbe } from "./witness";
import type { Workbench } from "./workbench";

const otherUsers = (): User[] => game.users.filter((user) => user.active && user !== game.user);

function answeredBy(users: User[], probe: string): Verdict {
  const silent = users.filter(({ id }) => !echoesOf(probe).some(({ user }) => user === id));
  return silent.length === 0 ? PASSED : failed("selfCheck.silent", { count: silent.length });
}

export async function sender(): Promise<Verdict> {
  if (otherUsers().length === 0) return notTried("selfCheck.needsUser");
  const probe = foundry.utils.randomID();
  sendProbe(probe);
  const answered = await eventually(() => answeredBy(otherUsers(), probe));
  if (answered !== PASSED) return answered;
  const echoes = echoesOf(probe);
  return compare(
    echoes.map((echo) => echo.sender),
    echoes.map((echo) => echo.user),
  );
}

/** Its stored document, which exists only during a run. */
export function probeSetting(): Setting | undefined {
  const setting = game.settings.get(SYSTEM_ID, "probe", { document: true });
  return setting.id ? setting : undefined;
}

async function setFirstTime(bench: Workbench, listeners: () => User[]): Promise<Verdict> {
  // The folder is the sign of a run that has something to remove.
  await bench.folder();
  await probeSetting()?.delete();
  const probe = foundry.utils.randomID();
  await game.settings.set(SYSTEM_ID, "probe", probe);
  return eventually(() => answeredBy(listeners(), probe));
}

export const settingHere = (bench: Workbench): Promise<Verdict> => setFirstTime(bench, () => [game.user]);

export async function settingElsewhere(bench: Workbench): Promise<Verdict> {
  return otherUsers().length === 0 ? notTried("selfCheck.needsUser") : setFirstTime(bench, otherUsers);
}
