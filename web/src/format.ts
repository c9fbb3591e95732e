// Numbers and names, short enough to read.

import type { Position, Rgb } from "./api";

export const count = (value: number): string => value.toLocaleString("en");

export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

export const percent = (share: number): string =>
  share > 0 && share < 0.001 ? "<0.1%" : `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%`;

/** JSON has `null` for a number that is not finite. */
export function measure(value: number | null): string {
  if (value === null) return "not finite";
  if (Math.abs(value) === Number.MAX_VALUE) return value > 0 ? "endless" : "-endless";
  const size = Math.abs(value);
  return size > 0 && (size < 1e-3 || size >= 1e7) ? value.toExponential(2) : String(Number(value.toFixed(3)));
}

export const position = (at: Position): string => at.map(Math.floor).join(", ");

export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const prefabName = (path: string): string => fileName(path).replace(/\.prefab\.json$/i, "");

export const cssColour = (colour: Rgb | undefined): string => (colour ? `rgb(${colour.join(" ")})` : "transparent");

export const sentence = (text: string): string =>
  text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");

/** A block and its fluid as one name. */
export function content({ block, fluid }: { block: string; fluid: string | null }): string {
  if (fluid === null) return block;
  return block === "Empty" ? fluid : `${block} in ${fluid}`;
}
