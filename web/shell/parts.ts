// The parts of the page are found by their files' names, and loaded when they are first shown.
import type { ComponentType } from 'preact';

export interface Part {
  name: string;
  /** A view without one is not in the navigation. */
  label?: string;
  order: number;
  /** A tool that stays, with its work and results, while another is shown. */
  lasting?: boolean;
  load(): Promise<{ default: ComponentType }>;
}

interface Listing {
  /** Whole pages, at ?view=NAME. */
  views?: Part[];
  /** Tabs under the lab, which work on the run on screen. */
  tools?: Part[];
  /** Shown above the lab in its own view. */
  banners?: Part[];
}

const listings = Object.values(import.meta.glob<Listing>('../*/listing.ts', { eager: true }));

const collect = (kind: keyof Listing): Part[] =>
  listings.flatMap((listing) => listing[kind] ?? []).sort((a, b) => a.order - b.order);

export const views = collect('views');
export const tools = collect('tools');
export const banners = collect('banners');
