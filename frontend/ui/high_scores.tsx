import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { ScoreTable } from "../../shared/protocol/messages.ts";
import type { App } from "../app/app.ts";
import { IconButton } from "./icons.tsx";
import { Dialog } from "./menu.tsx";

export function HighScores({ app }: { app: App }): VNode {
  const { rules, entry, lives, choice } = app.selection;
  const table = useSignal<ScoreTable | null>(null);
  useEffect(() => {
    app.connection.ask("scores", choice, (reply) => {
      table.value = reply.ok ? reply : { entries: [], problem: reply.error };
    });
  }, []);
  const watch = (id: number) =>
    app.connection.ask("replay", { id }, (reply) => {
      if (reply.ok) app.watchReplay(reply.replay);
      else app.tell("No replay", reply.error);
    });
  const hasChoiceOfLives = rules.value.lives.min < rules.value.lives.max;
  const isEmpty = table.value?.entries.length === 0 && !table.value.problem;
  return (
    <Dialog title="High scores" wide>
      <p>
        {rules.value.title} rules on <bdi>{entry.value.title}</bdi>
        {hasChoiceOfLives && `, lives: ${lives.value}`}
      </p>
      {table.value && <Standings table={table.value} onWatch={watch} />}
      {isEmpty && <p>No scores yet. Yours could be the first.</p>}
      <button type="button" onClick={() => app.back()} data-first>Back</button>
    </Dialog>
  );
}

interface StandingsProps {
  table: ScoreTable;
  ownId?: number | null;
  onWatch?(id: number): void;
}

export function Standings({ table: { entries, problem }, ownId, onWatch }: StandingsProps): VNode {
  return (
    <>
      {problem && <p class="problem" role="alert">{problem}</p>}
      {entries.length > 0 && (
        <ol class="standings">
          {entries.map(({ id, name, score, level, playedAt }, index) => (
            <li key={id} aria-current={id === ownId}>
              <small>{index + 1}</small>
              <bdi>{name || "—"}</bdi>
              <small>
                Level {level}
                {onWatch && ` · ${new Date(playedAt).toLocaleDateString()}`}
              </small>
              <b>{score.toLocaleString()}</b>
              {onWatch && (
                <IconButton
                  icon="play"
                  label={`Watch number ${index + 1}`}
                  onClick={() => onWatch(id)}
                />
              )}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
