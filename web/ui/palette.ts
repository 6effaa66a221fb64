// Classes differ by shape as well as colour. Blue is also positive, and red negative.
import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3-shape';
import type { Pictures } from '../core/types';

const colours = [
  '#2273d4',
  '#e2503a',
  '#1c9c6a',
  '#e09b00',
  '#9a56d0',
  '#0fa3b8',
  '#d8579f',
  '#8a6a45',
  '#7c9a1c',
  '#697386',
];
const shapes = [
  symbolCircle,
  symbolTriangle,
  symbolSquare,
  symbolDiamond,
  symbolCross,
  symbolStar,
  symbolWye,
];
const channels = colours.map((hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)));

export const classColour = (index: number): string => colours[index % colours.length];
export const signColour = (value: number): string => colours[value < 0 ? 1 : 0];

/** A path around the origin. */
export const classMarker = (index: number, area: number): string =>
  symbol(shapes[index % shapes.length], area)()!;

/** Several pictures come out one below the other. Weak cells let the background through. */
export function toImage({ side, cells }: Pictures, opacity: number, discrete = false): ImageData {
  const image = new ImageData(side, cells.length / 2 / side);
  const { data } = image;
  for (let cell = 0, at = 0; cell < cells.length; cell += 2, at += 4) {
    const colour = channels[cells[cell] % channels.length];
    data[at] = colour[0];
    data[at + 1] = colour[1];
    data[at + 2] = colour[2];
    data[at + 3] = opacity * (discrete ? 255 : cells[cell + 1]);
  }
  return image;
}
