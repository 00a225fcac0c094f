/**
 * Every way in which some troopers can have from 0 to `most` points left. Which trooper has which does not matter, so
 * a state is the points in rising order, and its rank in the combinatorial number system indexes an array of chances.
 */
export class StateSpace {
  readonly size: number;
  /** What a value adds to the rank in each place: C(value + place, place + 1). */
  private readonly worth: Int32Array;
  private readonly stride: number;

  constructor(
    readonly troopers: number,
    readonly most: number,
  ) {
    this.stride = most + 1;
    this.worth = new Int32Array(troopers * this.stride);
    for (let place = 0; place < troopers; place++) {
      for (let value = 1; value <= most; value++) {
        const below = place === 0 ? 1 : this.worthOf(place - 1, value);
        this.worth[place * this.stride + value] = this.worthOf(place, value - 1) + below;
      }
    }
    this.size = this.rankOf(Array<number>(troopers).fill(most)) + 1;
  }

  private worthOf(place: number, value: number): number {
    return this.worth[place * this.stride + value] as number;
  }

  rankOf(state: ArrayLike<number>): number {
    let rank = 0;
    for (let place = 0; place < this.troopers; place++) rank += this.worthOf(place, state[place] as number);
    return rank;
  }

  /** Writes the state of a rank into `state`. */
  unrank(rank: number, state: Int32Array): void {
    for (let place = this.troopers - 1, value = this.most; place >= 0; place--) {
      while (this.worthOf(place, value) > rank) value--;
      state[place] = value;
      rank -= this.worthOf(place, value);
    }
  }

  /** Turns a state into the one of the next rank. */
  advance(state: Int32Array): void {
    let place = 0;
    for (; place + 1 < this.troopers && state[place] === state[place + 1]; place++) state[place] = 0;
    state[place] = (state[place] as number) + 1;
  }

  /** The rank of a state once the trooper in one place is down to fewer points. */
  rankAfter(rank: number, state: Int32Array, place: number, points: number): number {
    rank -= this.worthOf(place, state[place] as number);
    for (; place > 0 && (state[place - 1] as number) > points; place--) {
      const moved = state[place - 1] as number;
      rank += this.worthOf(place, moved) - this.worthOf(place - 1, moved);
    }
    return rank + this.worthOf(place, points);
  }
}
