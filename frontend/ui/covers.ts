import { useEffect } from "preact/hooks";
import type { Insets } from "../scene/settings.ts";

/**
 * Reports how much of each edge of the window the interface covers, so that the maze can be drawn
 * in the rest. An element covers the edge that its `--covers` names, which leaves layout to CSS.
 */
export function useInsets(report: (insets: Insets) => void): void {
  useEffect(() => {
    const ui = document.getElementById("ui")!;
    const resizes = new ResizeObserver(() => report(measure(ui)));
    const observeAll = () => {
      resizes.disconnect();
      [ui, ...ui.children].forEach((element) => resizes.observe(element));
    };
    new MutationObserver(observeAll).observe(ui, { childList: true });
    observeAll();
  }, []);
}

function measure(ui: HTMLElement): Insets {
  const insets = { top: 0, right: 0, bottom: 0, left: 0 };
  for (const element of ui.children) {
    const edge = getComputedStyle(element).getPropertyValue("--covers") as keyof Insets;
    if (!(edge in insets) || element.clientWidth === 0) continue;
    const { top, right, bottom, left } = element.getBoundingClientRect();
    const depths = {
      top: bottom,
      left: right,
      bottom: innerHeight - top,
      right: innerWidth - left,
    };
    insets[edge] = Math.max(insets[edge], depths[edge]);
  }
  return insets;
}
