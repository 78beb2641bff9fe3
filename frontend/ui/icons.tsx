import type { VNode } from "preact";

/** Outlines on a 24-unit square. */
const PATHS = {
  pause: "M8 5v14M16 5v14",
  play: "M7 5l12 7-12 7z",
  camera: "M3 7h12v10H3zM15 11l6-3v8l-6-3",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8c2 2 2 6 0 8",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9l5 6M22 9l-5 6",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  close: "M6 6l12 12M18 6L6 18",
  dice: "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
}

export function IconButton({ icon, label, onClick }: IconButtonProps): VNode {
  return (
    <button type="button" class="round" aria-label={label} title={label} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}

/** The title, with Wick's lantern for the dot on its first i. */
export function Logo(): VNode {
  const letters = "M4 14l9 36 11-27 11 27 9-36M58 28v22M92 31a12 12 0 1 0 0 16M106 10v40" +
    "M124 27l-18 14M114 36l12 14M141 10v40M158 28v22M158 15v.1" +
    "M195 28v26a11 11 0 0 1-20 6M195 38a11.5 11.5 0 1 0 0 .1" +
    "M211 10v40M211 38a10.5 10.5 0 0 1 21 0v12M250 16v26q0 8 9 8M244 28h14";
  return (
    <svg class="logo" viewBox="-4 -6 270 78" role="img" aria-label="Wicklight">
      <path class="letters" d={letters} />
      <circle class="glow" cx="58" cy="12" r="12" />
      <path class="wings" d="M58 8Q46-5 44 4t14 4Q70-5 72 4T58 8" />
      <circle class="lantern" cx="58" cy="13" r="5.5" />
    </svg>
  );
}
