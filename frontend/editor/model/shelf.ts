import * as v from "valibot";
import type { Store } from "../../storage.ts";
import type { Maze } from "../../../shared/maze/maze.ts";
import { fromStoredForm, toStoredForm } from "./stored_form.ts";

/** One maze at one moment of its editing. */
export interface Draft {
  /** The same through all edits of a maze, and new for each one that is opened or generated. */
  id: number;
  maze: Maze;
  isEdited: boolean;
}

const STORAGE_KEY = "wicklight.drafts";
export const MAX_DRAFTS = 10;

const List = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(v.unknown())), []);
const Entry = v.object({ id: v.number(), isEdited: v.boolean(), maze: v.unknown() });

/**
 * Keeps the maze in hand, the one before it and the last few edited ones, so that opening another
 * loses no work.
 */
export class Shelf {
  constructor(private readonly storage: Store) {}

  /** The latest last. */
  drafts(): Draft[] {
    return this.#entries().flatMap((entry) => toDraft(entry) ?? []);
  }

  /** False if the browser has no room for it. */
  keep(draft: Draft): boolean {
    // Read afresh, as another tab may have added to them. What a newer release wrote stays.
    const entries = this.#entries();
    const drafts = entries.map(toDraft);
    const foreign = entries.filter((_, index) => !drafts[index]);
    const others = drafts.filter((other) => other !== null).filter(({ id }) => id !== draft.id)
      .filter(({ isEdited }, index, all) => isEdited || index === all.length - 1);
    const own = [...others, draft].slice(-MAX_DRAFTS)
      .map((draft) => ({ ...draft, maze: toStoredForm(draft.maze) }));
    return this.storage.write(STORAGE_KEY, JSON.stringify([...foreign, ...own]));
  }

  #entries(): unknown[] {
    return v.parse(List, this.storage.read(STORAGE_KEY));
  }
}

function toDraft(entry: unknown): Draft | null {
  if (!v.is(Entry, entry)) return null;
  const maze = fromStoredForm(entry.maze);
  return maze && { id: entry.id, isEdited: entry.isEdited, maze };
}
