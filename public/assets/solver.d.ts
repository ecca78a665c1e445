// The types of `solver.js`, which the build makes from the `solver-worker` feature.
export default function init(): Promise<unknown>;

export class Engine {
  open_book(file: Uint8Array): boolean;
  forget(): void;
  advance(task: Task): Int32Array | undefined;
}

export class Task {
  constructor(moves: string, seat?: string);
  is_finished(): boolean;
  choice(seat: string, seed: bigint): number | undefined;
  free(): void;
}
