/** Work that can be put down at each `yield`, and taken up in a later frame. */
export type Job<Result> = Generator<void, Result>;

export function finish<Result>(job: Job<Result>): Result {
  while (true) {
    const step = job.next();
    if (step.done) return step.value;
  }
}

/** Takes at least one step, and no more once `ms` have passed. */
export function workOn(job: Job<void>, ms: number): void {
  const deadline = performance.now() + ms;
  while (!job.next().done && performance.now() < deadline);
}
