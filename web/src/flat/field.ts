// Tiles of numbers, and how they are coloured.

import type { Point } from "leaflet";
import type { Rgb } from "../api";
import { TILE } from "./plane";

export type Range = [low: number, high: number];

/** A number for each sample of a tile, row by row from the top, with a margin of one all round. */
export class Field {
  static readonly WIDTH = TILE + 2;
  readonly rows: number;

  constructor(private readonly values: Float32Array) {
    this.rows = values.length / Field.WIDTH - 2;
  }

  at(column: number, row: number): number {
    return this.values[(row + 1) * Field.WIDTH + column + 1] ?? Number.NaN;
  }

  /** The finite values of some columns and rows. */
  within({ min, max }: { min?: Point; max?: Point } = {}): number[] {
    const found: number[] = [];
    for (let row = Math.max(min?.y ?? 0, 0); row < Math.min(max?.y ?? Infinity, this.rows); row++) {
      for (let column = Math.max(min?.x ?? 0, 0); column < Math.min(max?.x ?? Infinity, TILE); column++) {
        found.push(this.at(column, row));
      }
    }
    return found.filter(Number.isFinite);
  }

  /** Between the samples, each of which lies in the middle of its square. This runs for every pixel. */
  smooth(x: number, y: number): number {
    const column = Math.floor(x - 0.5);
    const row = Math.floor(y - 0.5);
    const right = x - 0.5 - column;
    const upper = mix(this.at(column, row), this.at(column + 1, row), right);
    return mix(upper, mix(this.at(column, row + 1), this.at(column + 1, row + 1), right), y - 0.5 - row);
  }

  /** `pixel` gives a colour and its brightness for a point, or nothing to leave it clear. */
  image(scale: number, pixel: (x: number, y: number) => [Rgb, number] | undefined): ImageData {
    const image = new ImageData(TILE * scale, this.rows * scale);
    const { data, width, height } = image;
    for (let index = 0; index < width * height; index++) {
      const found = pixel(((index % width) + 0.5) / scale, (Math.floor(index / width) + 0.5) / scale);
      if (!found) continue;
      for (let channel = 0; channel < 3; channel++) data[4 * index + channel] = (found[0][channel] ?? 0) * found[1];
      data[4 * index + 3] = 255;
    }
    return image;
  }
}

/** Colours for a range of numbers, with contour lines at round values. */
export class Scale {
  readonly low: number;
  readonly high: number;
  /** The distance between contour lines. */
  readonly interval: number;
  readonly colours: Rgb[];

  /** `finest` is the least interval that makes sense. With two ramps, they meet at 0. */
  constructor([low, high]: Range, finest: number, ramp: number[], belowZero?: number[]) {
    this.interval = Math.max(roundStep((high - low) / 14 || 1), finest);
    this.low = Math.floor(low / this.interval) * this.interval;
    this.high = Math.max(Math.ceil(high / this.interval) * this.interval, this.low + this.interval);
    this.colours = Array.from({ length: 256 }, (_, index) => {
      const value = this.low + ((this.high - this.low) * index) / 255;
      if (!belowZero || this.low >= 0 || this.high <= 0) return along(ramp, index / 255);
      return value > 0 ? along(ramp, value / this.high) : along(belowZero, value / this.low);
    });
  }

  colour(value: number): Rgb | undefined {
    return this.colours[Math.round(255 * Math.min(Math.max((value - this.low) / (this.high - this.low), 0), 1))];
  }

  equals(other: Scale | undefined): boolean {
    return this.low === other?.low && this.high === other.high && this.interval === other.interval;
  }
}

/** The least of 1, 2 and 5 times a power of ten that is no less than a number. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

function along(ramp: number[], share: number): Rgb {
  const place = share * (ramp.length - 1);
  const [from = 0, to = from] = ramp.slice(Math.floor(place));
  const channel = (shift: number): number => mix((from >> shift) & 255, (to >> shift) & 255, place % 1);
  return [channel(16), channel(8), channel(0)];
}

const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

/** It is inverted if there is no value. */
export const rangeOf = (values: number[]): Range => [
  values.reduce((low, value) => Math.min(low, value), Infinity),
  values.reduce((high, value) => Math.max(high, value), -Infinity),
];
