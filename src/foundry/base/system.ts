export const SYSTEM_ID = "combined-arms";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

/** Runs work that nobody awaits, such as a hook's, so that a failure is still reported. */
export function inBackground(work: Promise<unknown> | undefined): void {
  work?.catch((error: unknown) => console.error(error));
}
