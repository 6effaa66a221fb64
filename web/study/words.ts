import { aboutModel } from '../strings/models';
import type { ModelName } from '../strings/types';
import { showShare } from '../ui/format';
import { classColour } from '../ui/palette';
import { wordFor } from '../ui/words';

export const showChance = (chance: number): string =>
  chance < 0.001 ? 'under 0.1%' : showShare(chance);

export const titleOf = (name: string): string =>
  name in aboutModel ? aboutModel[name as ModelName].title : wordFor(name);

/** People come first, and then the networks. */
export const colourOf = (place: number): string =>
  place === 0 ? 'var(--ink)' : classColour(place - 1);

export const questionNumbers = (values: unknown[]): number[] => values.map((_, index) => index + 1);

/** 128 random bits. */
export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
