// Runs searches off the page's thread. Only the last one asked for is answered.

import { compiledCore, workerScript } from "../editor-core";
import type { Jobs, Reply, Request } from "./main";

/** Most searches end sooner than a new worker starts, so a needless one gets this long to end. */
const GRACE_MS = 60;

export class Searcher {
  #worker: Worker | undefined;
  #busy = false;
  #next: (() => void) | undefined;
  #grace: number | undefined;

  /** The promise never settles if another search is asked for first. */
  run<Job extends keyof Jobs>(job: Job, ...inputs: Parameters<Jobs[Job]>) {
    return new Promise<ReturnType<Jobs[Job]>>((resolve, reject) => {
      this.#next = () => {
        this.#busy = true;
        this.#worker ??= new Worker(workerScript);
        this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          // An instance that ran out of memory cannot be used again.
          if ("error" in data) this.#dropWorker();
          if (this.#startNext()) return;
          if ("error" in data) reject(data.error);
          else resolve(data.result as ReturnType<Jobs[Job]>);
        };
        this.#worker.postMessage({ module: compiledCore, job, inputs } satisfies Request);
      };
      if (!this.#busy) this.#startNext();
      else {
        this.#grace ??= window.setTimeout(() => {
          this.#dropWorker();
          this.#startNext();
        }, GRACE_MS);
      }
    });
  }

  #dropWorker() {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #startNext() {
    clearTimeout(this.#grace);
    const next = this.#next;
    [this.#busy, this.#next, this.#grace] = [false, undefined, undefined];
    next?.();
    return next !== undefined;
  }
}
