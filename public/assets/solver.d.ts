// The types of `solver.js`, which the build makes from the `solver-worker` feature.
export default function init(): Promise<unknown>;
export function open_node(numbers: Int32Array): void;

export class Engine {
  open_book(file: Uint8Array): boolean;
  forget(): void;
  advance(task: Task): Int32Array | undefined;
}

export class Task {
  constructor(kind: string, moves: string, seed: bigint);
  is_finished(): boolean;
  free(): void;
}
