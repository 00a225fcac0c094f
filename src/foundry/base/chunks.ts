import { notify } from "./notices";

/** Loads a part of the system on first use. An update replaces those files, so a failure asks for a reload. */
export async function loadChunk<T>(importing: Promise<T>): Promise<T> {
  try {
    return await importing;
  } catch (error) {
    notify("error", "notice.reloadNeeded");
    throw error;
  }
}
