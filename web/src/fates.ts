// What can become of a prop's candidate, in the order of the steps.

export interface Fate {
  title: string;
  colour: string;
}

const FATES: Record<string, Fate> = {
  height: { title: "Outside the world", colour: "#c9b79c" },
  biome: { title: "In another biome", colour: "#7d8794" },
  assignments: { title: "Given no prop", colour: "#56b4e9" },
  gate: { title: "No room in the world", colour: "#b08968" },
  choice: { title: "Chose no prop", colour: "#9d8cff" },
  scan: { title: "Found no place", colour: "#ff6b4a" },
  mask: { title: "Masked", colour: "#f5d547" },
  writing: { title: "Wrote nothing", colour: "#f08bd0" },
  placed: { title: "Placed", colour: "#5df2a0" },
};

/** `step` is that at which it was lost, or `placed`. */
export const fate = (step: string): Fate => FATES[step] ?? { title: step, colour: "#ffffff" };

/** How far a candidate got. */
export const progress = (step: string): number => Object.keys(FATES).indexOf(step);
