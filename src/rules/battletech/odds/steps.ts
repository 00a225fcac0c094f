/** A computation that pauses after every few milliseconds' worth of work, so that a caller may let the page breathe. */
export type Stepwise<T> = Generator<void, T, void>;

export function finish<T>(steps: Stepwise<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Counts work, in units of roughly ten nanoseconds. The rules have no clock. */
export class Pace {
  private work = 0;

  /** True when it is time to pause. */
  spend(work: number): boolean {
    this.work += work;
    if (this.work < 300_000) return false;
    this.work = 0;
    return true;
  }
}
