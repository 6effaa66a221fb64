import { classColour } from '../ui/palette';
import { showShare } from '../ui/format';

export const showChance = (chance: number): string =>
  chance < 0.001 ? 'under 0.1%' : showShare(chance);

const titles: Record<string, string> = {
  people: 'People',
  single: 'Single layer',
  'two-layer': 'Two layers',
  'multi-track': 'Multi-track',
  best: 'Best network',
};

export const titleOf = (name: string): string => titles[name] ?? name;

/** People come first, and then the networks. */
export const colourOf = (place: number): string =>
  place === 0 ? 'var(--ink)' : classColour(place - 1);

export const questionNumbers = (values: unknown[]): number[] => values.map((_, index) => index + 1);

/** 128 random bits. */
export const randomToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
