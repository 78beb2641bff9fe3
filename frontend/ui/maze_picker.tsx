import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { RuleSet } from "../../shared/game/game.ts";
import { type Maze, tilePoint } from "../../shared/maze/maze.ts";
import { problemsUnder } from "../../shared/rules/maze_check.ts";
import type { App } from "../app/app.ts";
import type { MazeEntry } from "../app/library.ts";

export function MazePicker({ app }: { app: App }): VNode {
  const strip = useRef<HTMLDivElement>(null);
  const chosen = app.selection.entry.value;
  useLayoutEffect(() => {
    const card = strip.current!.querySelector(":checked")!.parentElement!;
    strip.current!.scrollLeft = card.offsetLeft -
      (strip.current!.clientWidth - card.offsetWidth) / 2;
  }, [chosen.maze]);
  return (
    <div ref={strip} class="mazes" role="radiogroup" aria-label="Maze" data-row>
      {app.library.entries.value.map((entry) => (
        <MazeCard
          key={entry.file}
          entry={entry}
          rules={app.selection.rules.value}
          isChosen={entry === chosen}
          onChoose={() => app.settings.change({ maze: entry.file })}
        />
      ))}
    </div>
  );
}

interface MazeCardProps {
  entry: MazeEntry;
  rules: RuleSet;
  isChosen: boolean;
  onChoose(): void;
}

function MazeCard({ entry: { maze, title }, rules, isChosen, onChoose }: MazeCardProps): VNode {
  const obstacle = useMemo(() => problemsUnder(rules, maze)[0]?.message, [rules, maze]);
  const walls = useMemo(() => wallsPath(maze), [maze]);
  return (
    <label class={obstacle ? "choice maze unfit" : "choice maze"} title={obstacle ?? title}>
      <input type="radio" name="maze" checked={isChosen} onChange={onChoose} />
      <svg viewBox={`-1 -1 ${maze.width + 1} ${maze.height + 1}`} aria-hidden="true">
        <path d={walls} />
      </svg>
      <b>{title}</b>
      <small>{maze.width}×{maze.height}</small>
    </label>
  );
}

/** A stroke from each wall tile to the walls right of it and below it. */
function wallsPath(maze: Maze): string {
  const isWall = (tile: number) => maze.tiles[tile] === "wall";
  return [...maze.tiles.keys()].filter(isWall).map((tile) => {
    const { x, y } = tilePoint(maze, tile);
    const right = x + 1 < maze.width && isWall(tile + 1) ? 1 : 0;
    return `M${x + right} ${y}h${-right}v${isWall(tile + maze.width) ? 1 : 0}`;
  }).join("");
}
